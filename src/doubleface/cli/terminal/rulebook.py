"""The rules, as the catalogue words them."""

from rich.console import Console
from rich.markdown import Markdown

from doubleface.text.catalogue import Language, catalogue, word


def rules_markdown(language: Language) -> str:
    lines = [
        f"# {word(language, 'rules.title')}",
        "",
        word(language, "rules.credit"),
        "",
        word(language, "rules.note"),
    ]
    for key, text in catalogue(language).items():
        match key.split("."):
            case ["rules", _, "title"]:
                lines += ["", f"## {text}", ""]
            case ["rules", _, number] if number.isdigit():
                lines.append(f"- {text}")
            case ["rules", _, _, "ruling"]:
                lines.append(f"- **[{word(language, 'rules.ruling')}]** {text}")
    return "\n".join(lines) + "\n"


def print_rules(console: Console, language: Language) -> None:
    console.print(Markdown(rules_markdown(language)))

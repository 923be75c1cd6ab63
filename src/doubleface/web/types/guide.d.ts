// The answer of `api/guide`.

type Act = Move | Remark;
type Lesson = { name: string; news: Game[]; task: Act | null };
type Guide = { voices: Array<string | null>; rules: Ruleset; lessons: Lesson[] };

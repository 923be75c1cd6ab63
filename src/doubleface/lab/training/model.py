"""The expert's networks in PyTorch, and the critic that trains them."""

import math

import torch
from torch import nn

from doubleface.bots.expert.features import SITUATION_FEATURES
from doubleface.bots.expert.network import NETWORK, Network
from doubleface.bots.expert.thought import CLAIMING
from doubleface.lab.training.hindsight import HINDSIGHT_FEATURES

# There is a scorer for each kind of decision, and then one for the exploiter's claims.
EXPLOITING = CLAIMING + 1

_CRITIC_WIDTHS = (128, 64)


class Scorer(nn.Module):  # type: ignore[misc]
    """The twin of `bots.expert.network`, with a parameter for each field of `NETWORK`."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = nn.ParameterDict()
        for name in NETWORK.names or ():
            shape = NETWORK[name].shape
            scale = (
                0.0
                if name.endswith(("bias", "direct"))
                else 0.01
                if name == "score"
                else 1 / math.sqrt(shape[0])
            )
            self.parts[name] = nn.Parameter(torch.randn(shape) * scale)

    def forward(self, situations: torch.Tensor, options: torch.Tensor, owners: torch.Tensor) -> torch.Tensor:
        """`owners` gives each option's row in `situations`."""
        parts = self.parts
        situation = torch.addmm(parts["situation_bias"], situations, parts["situation"]).relu_()
        context = torch.addmm(parts["context_bias"], situation, parts["context"])
        mixed = context.index_select(0, owners).addmm_(options, parts["option"]).relu_()
        hidden = torch.addmm(parts["hidden_bias"], mixed, parts["hidden"]).relu_()
        return torch.addmm(options @ parts["direct"].T, hidden, parts["score"].T)

    def write_to(self, network: Network) -> None:
        for name, part in self.parts.items():
            network[name] = part.detach().cpu().numpy()

    def read_from(self, network: Network) -> None:
        self.parts.load_state_dict({name: torch.tensor(network[name]) for name in self.parts})


class Model(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.scorers = nn.ModuleList(Scorer() for _ in range(EXPLOITING + 1))
        wide, narrow = _CRITIC_WIDTHS
        self.critic = nn.Sequential(
            nn.Linear(SITUATION_FEATURES + HINDSIGHT_FEATURES, wide),
            nn.ReLU(inplace=True),
            nn.Linear(wide, narrow),
            nn.ReLU(inplace=True),
            nn.Linear(narrow, 1),
            nn.Flatten(0),
        )

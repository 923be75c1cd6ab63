from contextlib import closing
from pathlib import Path

import pytest

from tests.cluster.nodes import Cluster


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def path():
    return "/df/"


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory, postgres, path):
    with closing(Cluster(tmp_path_factory.mktemp("cluster"), postgres.new_database(), path)) as cluster:
        yield cluster


@pytest.fixture
async def cluster(shared_cluster):
    async with shared_cluster.whole() as cluster:
        yield cluster

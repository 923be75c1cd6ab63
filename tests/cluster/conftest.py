from contextlib import closing

import aiohttp
import pytest

from tests.cluster.nodes import Cluster
from tests.helpers.postgres import database_url, postgres  # noqa: F401


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture(scope="module")
def path():
    return "/df/"


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory, postgres, path):  # noqa: F811
    with closing(Cluster(tmp_path_factory.mktemp("cluster"), postgres.new_database(), path)) as cluster:
        yield cluster


@pytest.fixture
async def cluster(shared_cluster):
    async with shared_cluster.whole() as cluster:
        yield cluster

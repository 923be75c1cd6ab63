from importlib.util import find_spec

import pytest


class _NeedsTorch(pytest.Module):
    def collect(self):
        pytest.skip("training needs the `train` extra", allow_module_level=True)


def pytest_pycollect_makemodule(module_path, parent):
    if module_path.name == "test_training.py" and find_spec("torch") is None:
        return _NeedsTorch.from_parent(parent, path=module_path)
    return None

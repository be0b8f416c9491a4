import pytest

from algorithms.data.options import ReadOptions
from algorithms.data.reading import read_table
from gui.explain.messages import sentence


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a file. Every notice must have its words."""

    def read_content(content, name="data.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = read_table(str(path), ReadOptions(**options))
        assert all(map(sentence, table.notices))
        return table

    return read_content

"""The desk's server with no browser."""

from contextlib import ExitStack

import pytest

from chronicle.cli.mkdocs import configure
from chronicle.cli.project import Project
from chronicle.cli.project_chores import ProjectChores
from chronicle_mkdocs.desk.application import desk_application
from chronicle_mkdocs.desk.desk import Desk
from chronicle_mkdocs.preview.state import Preview
from tests.support import write


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "myth"


@pytest.fixture
def client_of(folder, tmp_path):
    """`client_of(files)` writes a campaign in `folder`, and gives a client that has its desk's key."""
    with ExitStack() as stack:

        def start(files):
            project = Project.at(write(folder, files))
            preview = Preview(lambda: configure(project), folder, tmp_path)
            stack.callback(preview.close)
            desk = Desk(preview, folder, ProjectChores(project), "http://localhost", "http://localhost:8000")
            client = desk_application(desk).test_client()
            client.environ_base["HTTP_DESK_KEY"] = desk.key
            return client

        yield start

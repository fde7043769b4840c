"""A bare repository in place of GitHub."""

import subprocess


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def as_github(myth):
    """Gives `remote.git` an address on GitHub. Like GitHub, it sends files on demand."""
    remote = myth.parent / "remote.git"
    git(remote, "config", "uploadpack.allowFilter", "true")
    git(myth, "config", f"url.{myth.parent.as_uri()}/.insteadOf", "https://github.com/ada/")
    return remote, "https://github.com/ada/remote.git"

"""The .deb: the bundle in /opt, with a command, an icon and a menu entry."""

import platform
import shutil
import subprocess

from project import BUILD, BUNDLE, DIST, DRAWN_ICON, HERE, PROJECT, bytes_in

# What PyInstaller leaves to the system, and the data that the libraries which it copies read.
_DEPENDS = (
    "libgl1, libegl1, libxcb1, libwayland-client0, libwayland-cursor0, "
    "libx11-data, xkb-data, fontconfig-config, hicolor-icon-theme"
)


def make_deb():
    root = BUILD / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(BUNDLE, root / "opt" / "chalkstep", symlinks=True)

    def place(name):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    place("usr/bin/chalkstep").symlink_to("/opt/chalkstep/chalkstep")
    place("usr/share/doc/chalkstep/licences").symlink_to("/opt/chalkstep/_internal/licences")
    shutil.copy(DRAWN_ICON, place("usr/share/icons/hicolor/scalable/apps/chalkstep.svg"))
    shutil.copy(HERE / "chalkstep.desktop", place("usr/share/applications/chalkstep.desktop"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    place("DEBIAN/control").write_text(_control(architecture, bytes_in(root)))
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)  # whatever the umask
    package = DIST / f"chalkstep_{PROJECT['version']}_{architecture}.deb"
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, package]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(root)
    return package


def _control(architecture, size):
    fields = {
        "Package": PROJECT["name"],
        "Version": PROJECT["version"],
        "Architecture": architecture,
        "Maintainer": "Chalkstep",
        "Section": "education",
        "Priority": "optional",
        "Installed-Size": size // 1024,
        # The libraries copied from this system need its C library, or a newer one.
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), {_DEPENDS}",
        "Description": PROJECT["description"],
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())

"""A stock JupyterLab on loopback, kept off the network and out of your own settings. It prints its address once ready.

python server.py FOLDER [--port N]    with its token in JUPYTER_TOKEN
"""

import argparse
import os
from pathlib import Path

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where notebooks and settings go")
    parser.add_argument("--port", type=int, default=0)
    options = parser.parse_args()
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_DATA_HOME"):
        os.environ[name] = str(options.folder / name.lower())
    (notebooks := options.folder / "notebooks").mkdir(exist_ok=True)

    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(
        [
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={options.port}"),
            *(f"--ServerApp.root_dir={notebooks}", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
    server.io_loop.add_callback(lambda: print(f"http://127.0.0.1:{server.port}/lab", flush=True))
    server.start()

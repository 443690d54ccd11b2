"""Finds the facts about this computer that decide which build of torch it needs."""

import platform
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PACKAGES_FOLDER = Path(__file__).resolve().parents[2]
"""A checkout's root, or site-packages."""
GPU_QUERY = ("nvidia-smi", "--query-gpu=name,driver_version,compute_cap", "--format=csv,noheader")
GPU_QUERY_SECONDS = 20


@dataclass(frozen=True)
class NvidiaGpu:
    name: str
    driver: int
    """The major version."""
    capability: float
    """CUDA's compute capability, which identifies the GPU's generation."""


@dataclass(frozen=True)
class Machine:
    system: str
    """Windows, Linux or Darwin."""
    processor: str
    python: tuple[int, int]
    is_64_bit: bool
    """Whether this Python is."""
    executable: str
    gpu: NvidiaGpu | None
    checkout: Path | None
    """None if the project is an installed wheel."""

    @property
    def is_mac(self) -> bool:
        return self.system == "Darwin"

    @property
    def is_arm(self) -> bool:
        return self.processor.lower() in ("arm64", "aarch64")

    def __str__(self) -> str:
        gpu = f"{self.gpu.name} with driver {self.gpu.driver}" if self.gpu else "no NVIDIA driver"
        return "; ".join(
            [
                f"{'macOS' if self.is_mac else self.system} on {self.processor}",
                *([] if self.is_mac else [gpu]),
                f"Python {self.python[0]}.{self.python[1]}",
                "a checkout" if self.checkout else "an installed wheel",
            ]
        )


def find_machine() -> Machine:
    major, minor, _ = platform.python_version_tuple()
    return Machine(
        platform.system(),
        platform.machine(),
        (int(major), int(minor)),
        sys.maxsize > 2**32,
        sys.executable,
        _first_gpu(),
        PACKAGES_FOLDER if (PACKAGES_FOLDER / "pyproject.toml").is_file() else None,
    )


def _first_gpu() -> NvidiaGpu | None:
    """None if NVIDIA's driver is absent, is not working, or is too old to answer."""
    try:
        answer = subprocess.check_output(
            GPU_QUERY, text=True, stderr=subprocess.DEVNULL, timeout=GPU_QUERY_SECONDS
        )
        name, driver, capability = answer.strip().partition("\n")[0].rsplit(",", 2)
        return NvidiaGpu(name, int(driver.partition(".")[0]), float(capability))
    except (OSError, subprocess.SubprocessError, ValueError):
        return None

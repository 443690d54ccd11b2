"""The advice for each kind of machine. Only the answers of the system are faked."""

import platform
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from audio_tools.engines import machine
from audio_tools.engines.installation import EXTRAS, device_advice, install_advice
from audio_tools.engines.machine import find_machine

ROOT = Path(__file__).resolve().parents[3]
TORCH = "--reinstall-package torch --reinstall-package torchaudio torch torchaudio"


@pytest.fixture
def machine_with(monkeypatch):
    def machine_with(system, processor, smi=None, *, python="3.12.1", executable="python3"):
        def check_output(command, **_options):
            if smi is None:
                raise FileNotFoundError(command[0])
            return smi

        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(platform, "machine", lambda: processor)
        monkeypatch.setattr(platform, "python_version_tuple", lambda: python.split("."))
        monkeypatch.setattr(subprocess, "check_output", check_output)
        monkeypatch.setattr(sys, "executable", executable)
        return find_machine()

    return machine_with


def commands_in(advice):
    return [line.strip() for line in advice.splitlines() if line.startswith("    ")]


@pytest.mark.parametrize(
    ("system", "processor", "smi", "backend", "device"),
    [
        ("Windows", "AMD64", "NVIDIA GeForce RTX 4070, 581.29, 8.9\n", "cu130", None),
        ("Windows", "AMD64", "NVIDIA GeForce RTX 3060, 560.94, 8.6\n", "cu126", None),
        ("Windows", "AMD64", "NVIDIA GeForce GTX 1080, 581.29, 6.1\n", "cu126", None),
        ("Windows", "AMD64", None, "cpu", "cpu"),
        ("Linux", "x86_64", "RTX 5090, 580.95.05, 12.0\nT400, 580.95.05, 7.5\n", "cu130", None),
        ("Linux", "x86_64", "No devices were found\n", "cpu", "cpu"),
        ("Darwin", "arm64", None, None, "mps"),
    ],
)
def test_the_command_fits_the_machine(machine_with, system, processor, smi, backend, device):
    found = machine_with(system, processor, smi)
    advice, option = install_advice("voice", found), f"--torch-backend {backend} " * bool(backend)
    assert commands_in(advice) == [
        "python3 -m pip install --upgrade uv",
        f'python3 -m uv pip install {option}{TORCH} -e "{ROOT}[voice]"',
    ]
    assert f"--device {device}" in advice if device else "--device" not in advice
    assert "authoring voice import DIR" in advice


@pytest.mark.parametrize(
    ("system", "processor", "smi", "python", "cause"),
    [
        ("Windows", "AMD64", "RTX 5070, 572.70, 12.0", "3.12.1", "from 572 to 580"),
        ("Linux", "x86_64", "RTX 2060, 515.65.01, 7.5", "3.11.7", "from 515 to 528"),
        ("Darwin", "x86_64", None, "3.12.1", "Intel Macs"),
        ("Windows", "ARM64", None, "3.12.1", "Windows on Arm"),
        ("Linux", "x86_64", None, "3.14.0", "Python up to 3.13"),
    ],
)
def test_no_command_is_given_that_cannot_work(machine_with, system, processor, smi, python, cause):
    advice = install_advice("voice", machine_with(system, processor, smi, python=python))
    assert (cause in advice, "voice import" in advice, commands_in(advice)) == (True, True, [])


def test_a_32_bit_python_is_told_so(machine_with, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    assert "64-bit Python" in install_advice("voice", machine_with("Windows", "AMD64"))


def test_an_installed_wheel_is_not_sent_to_a_clone(machine_with, monkeypatch, tmp_path):
    monkeypatch.setattr(machine, "PACKAGES_FOLDER", tmp_path)
    found = machine_with("Windows", "AMD64", executable=r"C:\conda\python.exe")
    assert str(found) == "Windows on AMD64; no NVIDIA driver; Python 3.12; an installed wheel"
    assert commands_in(install_advice("voice", found))[1].endswith(f"{TORCH} qwen-tts==0.1.1")
    assert commands_in(install_advice("draft", found)) == [
        r'C:\conda\python.exe -m pip install "huggingface-hub>=0.34" "piper-tts>=1.3,<2"'
    ]


def test_a_python_with_a_space_in_its_path_is_quoted(machine_with):
    found = machine_with("Windows", "AMD64", executable=r"C:\Program Files\python.exe")
    advice = install_advice("voice", found)
    assert commands_in(advice)[0].startswith(r'"C:\Program Files\python.exe" -m pip')
    assert "in PowerShell" in advice


def test_a_missing_device_gets_advice_for_this_machine(machine_with):
    on_a_mac = device_advice("cuda:0", machine_with("Darwin", "arm64"))
    assert on_a_mac == "on this Mac, pass --device mps to `doctor` and `generate`"
    assert "--device cpu" in device_advice("cuda:0", machine_with("Linux", "x86_64"))
    with_a_gpu = machine_with("Windows", "AMD64", "RTX 4070, 581.29, 8.9")
    assert f"--torch-backend cu130 {TORCH}" in device_advice("cuda:0", with_a_gpu)
    assert device_advice("mps", with_a_gpu) == "pass --device cuda:0"


def test_the_extras_are_those_of_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {name: list(each) for name, each in EXTRAS.items()} == project["optional-dependencies"]

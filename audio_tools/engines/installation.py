"""Says how to install a speech engine on a given machine, and which device to use there."""

from audio_tools.engines.machine import Machine, NvidiaGpu
from audio_tools.shell import shell_word

EXTRAS = {
    "voice": ("qwen-tts==0.1.1",),
    "draft": ("huggingface-hub>=0.34", "piper-tts>=1.3,<2"),
}
"""As in pyproject.toml. The project is on no index, so a wheel's user installs these by name."""
NEWEST_PYTHON = (3, 13)
"""The newest that qwen-tts lists."""

CUDA_12_DRIVER = 528
CUDA_13_DRIVER = 580
CUDA_13_OLDEST_GPU = 7.5
"""CUDA 13 dropped the GPUs before the GTX 16 and RTX 20 series."""
CUDA_13_ONLY_GPU = 10.0
"""The CUDA 12.6 build has no code for the RTX 50 series and later."""

OWN_VOICE_ADVICE = "to use your own recordings instead, with no model: authoring voice import DIR"


def install_advice(extra: str, machine: Machine) -> str:
    if extra != "voice":
        return _with_commands("run", machine, f"pip install {_requirements(extra, machine)}")
    if obstacle := _obstacle(machine):
        return f"{obstacle}\n  {OWN_VOICE_ADVICE}"
    # uv knows where each CUDA build is published. torchaudio must be of the same build as torch.
    install = [
        "uv pip install",
        *([] if machine.is_mac else [f"--torch-backend {_torch_backend(machine.gpu)}"]),
        "--reinstall-package torch --reinstall-package torchaudio torch torchaudio",
        _requirements(extra, machine),
    ]
    commands = _with_commands("run", machine, "pip install --upgrade uv", " ".join(install))
    return "\n  ".join(filter(None, [commands, _device_note(machine), OWN_VOICE_ADVICE]))


def device_advice(device: str, machine: Machine) -> str:
    """What to do when torch cannot use this device."""
    if device.partition(":")[0] != _best_device(machine):
        return _device_note(machine) or "pass --device cuda:0"
    return f"{install_advice('voice', machine)}\n  or pass --device cpu, which is slow"


def _best_device(machine: Machine) -> str:
    if machine.is_mac:
        return "mps" if machine.is_arm else "cpu"
    return "cuda" if machine.gpu else "cpu"


def _device_note(machine: Machine) -> str | None:
    if machine.is_mac:
        return f"on this Mac, pass --device {_best_device(machine)} to `doctor` and `generate`"
    if machine.gpu is None:
        return (
            "no NVIDIA driver answers: pass --device cpu, which is slow; or, if there is an "
            "NVIDIA GPU, install its newest driver and run `doctor` again"
        )
    return None


def _obstacle(machine: Machine) -> str | None:
    """What must change before any install command can work."""
    gpu = machine.gpu
    if not machine.is_64_bit:
        return "torch needs a 64-bit Python: install one, and install this project in it"
    if machine.is_mac and not machine.is_arm:
        return (
            "torch is no longer built for Intel Macs; on Apple silicon, use an arm64 Python, "
            "not one that runs under Rosetta"
        )
    if machine.system == "Windows" and machine.is_arm:
        return "Qwen's dependencies are not built for Windows on Arm: use another computer"
    if machine.python > NEWEST_PYTHON:
        newest = ".".join(map(str, NEWEST_PYTHON))
        return f"qwen-tts supports Python up to {newest}: install this project in such a Python"
    if gpu and gpu.driver < (needed := _driver_needed(gpu)):
        return f"update NVIDIA's driver from {gpu.driver} to {needed} or newer; run `doctor` again"
    return None


def _driver_needed(gpu: NvidiaGpu) -> int:
    return CUDA_13_DRIVER if gpu.capability >= CUDA_13_ONLY_GPU else CUDA_12_DRIVER


def _torch_backend(gpu: NvidiaGpu | None) -> str:
    if gpu is None:
        return "cpu"
    takes_cuda_13 = gpu.driver >= CUDA_13_DRIVER and gpu.capability >= CUDA_13_OLDEST_GPU
    return "cu130" if takes_cuda_13 else "cu126"


def _requirements(extra: str, machine: Machine) -> str:
    if machine.checkout:
        return f"-e {shell_word(f'{machine.checkout}[{extra}]')}"
    return " ".join(map(shell_word, EXTRAS[extra]))


def _with_commands(advice: str, machine: Machine, *modules: str) -> str:
    """The commands name this Python, so that they install into it from any terminal."""
    python = shell_word(machine.executable)
    if machine.system == "Windows":
        # PowerShell takes a quoted program name for a string.
        if " " in machine.executable:
            advice += ' (in PowerShell, put "& " before each line)'
        else:
            python = machine.executable
    return f"{advice}:" + "".join(f"\n    {python} -m {module}" for module in modules)

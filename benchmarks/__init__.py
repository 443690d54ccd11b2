"""Speed and memory benchmarks. Run each with `python -m benchmarks.NAME`."""

"""Measurements of cost and speed. Run each as `python -m benchmarks.NAME`."""

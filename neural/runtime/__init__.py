"""A model folder, and the network in it made ready to run."""

import os

# ONNX Runtime reads this as it loads. Without it, it stores a device id and queues events for its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

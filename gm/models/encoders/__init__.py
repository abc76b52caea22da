"""Two small encoders, run in ONNX Runtime, and the house Keeper's judge, which we have fitted on them."""

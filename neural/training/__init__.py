"""Training, validation and calibration."""

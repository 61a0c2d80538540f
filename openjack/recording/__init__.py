"""Video of the stage: captured on the GUI thread, and encoded by PyAV on another."""

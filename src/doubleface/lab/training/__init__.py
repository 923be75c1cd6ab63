"""Train the expert with PPO. Nothing else needs PyTorch."""

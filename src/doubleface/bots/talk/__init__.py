"""What a bot says and when, and how a remark is worded."""

copy-failed = Other programs cannot paste this: { $cause }

copy-failed = ほかのアプリには貼り付けられません: { $cause }

workshop = ワークショップ

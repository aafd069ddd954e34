sound-missing = 没有音频设备。接入设备后就会有声音。
fatal-error =
    Kado 不得不退出：{ $cause }
    如果显示仍然正常，那就是 Kado 的故障。设置 RUST_BACKTRACE=1 可查看位置。
fatal-graphics =
    显卡驱动出错，Kado 不得不退出：{ $cause }
    请重新启动。如果再次出现，请更新驱动。
fatal-graphics-memory =
    显存不足，Kado 不得不退出。
    请关闭其他程序，或缩小窗口。

bundle-download = 下载
packs-in-browser = 这个浏览器里
storage-forbidden = 这个浏览器不允许Kado保存数据。关闭标签页前，请在设置里导出数据。

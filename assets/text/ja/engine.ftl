sound-missing = 音の出力先がありません。見つかると音が出ます。
fatal-error =
    Kado を終了しました: { $cause }
    ディスプレイが動いているなら、Kado の不具合です。RUST_BACKTRACE=1 で場所がわかります。
fatal-graphics =
    グラフィックドライバーのエラーで、Kado を終了しました: { $cause }
    もう一度起動してください。くり返すときは、ドライバーを更新してください。
fatal-graphics-memory =
    グラフィックメモリが足りず、Kado を終了しました。
    ほかのプログラムを閉じるか、ウィンドウを小さくしてください。

bundle-download = ダウンロード
packs-in-browser = この ブラウザー
storage-forbidden = この ブラウザーでは 保存できません。タブを とじる まえに、オプションで データを かきだしてください。

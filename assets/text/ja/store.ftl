store-unreadable = { $file }を読みこめません：{ $cause }。{ $fix }
store-newer = { $file }は新しいバージョンで作られたため、そのままにしてあります。ゲームを更新してください
store-complaint = { $file }：{ $complaint }
store-at-line = { $line }行目：{ $cause }
store-damaged =
    { $file }がこわれています（{ $cause }）。{ $copy }として残しました。{ $backup ->
        [good] 最後の正常なコピーを使います。
       *[none] 正常なコピーがないため、新しく作り直します。
    }
store-damaged-in-place =
    { $file }がこわれていて（{ $cause }）、別の名前で残すこともできません：{ $error }。{ $backup ->
        [good] 最後の正常なコピーを使います。
       *[none] 正常なコピーがないため、新しく作り直します。
    }
store-not-saved = セーブ失敗：{ $file }に書きこめません：{ $cause }。ディスクとフォルダの権限を確認してください
store-not-saved-in-page = セーブ失敗：{ $cause }。進行状況を残すには、「オプション」の「セーブの引っこし」で「書き出す」を選んでください。
store-rewritten = { $file }の誤りを除いて書き直しました。元のファイルは{ $copy }として残してあります。
store-unsound-record = `{ $key }`のスプリットが、区間と合いません
store-tuning-not-saved = { $folder }：チューニングを保存できません：{ $cause }。書きこめるフォルダか、ディスクに空きがあるかを確認してください

## Mistakes in settings.toml

settings-empty = 読み取れる設定がありません
settings-not-a-setting = 設定の形になっていません。`key = value`と書いてください
settings-unknown-key = `{ $key }`という設定はありません。近いのは`{ $nearest }`です
settings-unknown-control = { $name }というキーやボタンはありません。"Space"や"PadSouth"のような名前を使ってください
settings-control-taken = { $control }はほかで使われているため、`{ $action }`から外しました。別のものを選んでください
settings-no-control = `{ $action }`の割り当てがなくなるため、その機器は初期設定にしました。1つ割り当ててください
settings-wrong-switch = `{ $key }`に{ $value }は使えません。trueかfalseにしてください
settings-wrong-word = `{ $key }`に{ $value }は使えません。{ $words }のどれかにしてください
settings-wrong-number = `{ $key }`に{ $value }は使えません。{ $least }から{ $most }までの整数にしてください
settings-wrong-author = `author`は、#をふくまない{ $most }文字以内の名前を1行で書いてください
settings-wrong-host = `{ $key }`に{ $value }は使えません。ポート番号なしのホスト名かアドレスにしてください
settings-wrong-port = `{ $key }`に{ $value }は使えません。1から65535までの整数にしてください

cast-lark = ラーク
cast-tock = トック
cast-button = ボタン伍長
cast-frost = フロスト

story-skip = { $key } スキップ
story-tally = { $all }個の音符のうち、{ $gathered }個が帰ってきました。

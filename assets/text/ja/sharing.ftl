## A run that is shared

share-title = プレイを共有
share-link = リンクをコピー
    .help = プレイ全体がリンクに入ります。アップロードはしません。
share-replay = リプレイをダウンロード
    .help = どのパソコンでも再生できるテキストファイルです。
share-splits = スプリットをダウンロード
    .help = 自己ベストを、LiveSplit用のファイルにします。
downloaded = { $file }をダウンロードしました。
link-copied = リンクをコピーしました。開いた人は、このプレイを見たり、競争したりできます。
link-needs-own-level = リンクにできるのは、本編のステージのプレイだけです。リプレイをダウンロードして、マップと一緒に送ってください。
link-run-too-long = このプレイは長すぎて、リンクにできません。リプレイをダウンロードしてください。
link-no-run = このリンクにはプレイが入っていません。#より後ろもふくめて、送り直してもらってください。
link-oversized = このゲームが作るリンクより大きいため、開きませんでした。リプレイのファイルを送ってもらってください。
link-damaged = リンクが途中で切れているか、こわれています。全体をコピーするか、送り直してもらってください。
link-unplayable = このリンクのプレイは再生できません：{ $cause }
link-unknown-level = このリンクは、今のバージョンにはないステージのプレイです。
watched-race = 競争する
    .help = このプレイをゴーストにして、ステージに挑戦します。
watched-again = もう一度見る
watched-unfinished = ゴールの前で終わっています。
watched-doubt = 注意：{ $warning }

## Saves that are moved

move-title = セーブの引っこし
    .help = ブラウザとパソコンの間の移動や、バックアップに。
move-about = セーブ、ベスト、ゴーストを1ファイルにまとめます。
move-how =
    ファイルをゲームにドロップすると読みこみます。
    今のデータに追加され、進行状況は失われません。
move-export = 書き出す
move-import = 読みこむ
export-written = セーブを{ $file }に書き出しました
export-unwritable = { $file }に書きこめません：{ $cause }
import-newer = 新しいバージョンで作られたセーブのため、読みこみませんでした。
import-damaged = セーブがこわれているため、読みこみませんでした：{ $cause }
import-slot = セーブ{ $number }を読みこみました。
import-left-out = 空きがないため、{ $count }個のセーブを読みこめませんでした。いらないセーブを消して、もう一度読みこんでください。
import-bests =
    { $count ->
        [0] 更新されたベストタイムはありません。
       *[other] ベストタイムを{ $count }件読みこみました。
    }

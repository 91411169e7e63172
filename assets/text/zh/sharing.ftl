share-title = 分享这一局
share-link = 复制链接
    .help = 整局都存在链接里，不会上传任何内容。
share-replay = 下载回放
    .help = 一个文本文件，在任何电脑上都能播放。
share-splits = 下载分段
    .help = 把你的最佳成绩存为LiveSplit文件。
downloaded = { $file }已存入下载文件夹。
link-copied = 链接已复制。打开它就能观看这一局，还能比一场。
link-needs-own-level = 链接只支持游戏自带的关卡。请下载回放，连同地图一起发送。
link-run-too-long = 这一局太长，链接装不下。请改为下载回放。
link-no-run = 链接里没有回放。请对方重发一次，#后面的内容要完整。
link-oversized = 链接超出了游戏能生成的长度，因此没有打开。请向对方索取回放文件。
link-damaged = 链接不完整或已损坏。请完整复制，或请对方重发。
link-unplayable = 链接里的回放无法播放：{ $cause }。
link-unknown-level = 当前版本的游戏没有这段回放所用的关卡。
watched-race = 比一场
    .help = 挑战本关，与这一局的影子比赛。
watched-again = 再看一遍
watched-unfinished = 这一局没有到达终点。
watched-doubt = 请注意：{ $warning }。

move-title = 迁移存档
    .help = 在浏览器与电脑之间迁移，或留作备份。
move-about = 所有存档、最佳成绩和影子都在一个文件里。
move-how =
    把文件拖进游戏即可导入。
    内容会合并，现有进度不会丢失。
move-export = 导出
move-import = 导入
export-written = 存档已导出到{ $file }
export-unwritable = 无法写入{ $file }：{ $cause }。
import-newer = 这些存档来自更新版本的游戏，未导入任何内容。
import-damaged = 这些存档已损坏，未导入任何内容：{ $cause }
import-slot = 已导入存档{ $number }。
import-left-out = 存档位已满，有{ $count }个存档未能导入。请腾出位置后再导入。
import-bests =
    { $count ->
        [0] 没有刷新任何最佳成绩。
       *[other] 已导入{ $count }项最佳成绩。
    }

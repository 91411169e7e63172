menu-back = 返回
menu-go-on = 继续
menu-resume = 继续游戏
menu-leave = 离开
menu-quit = 退出
menu-ends-run = 本次速通将中止。
menu-prompt-choose = { $control } 选择
menu-prompt-back = { $control } 返回

title-continue = 继续游戏
    .help = 存档{ $number }：{ $level }
title-play = 开始游戏
slots-title = 选择存档
slots-erase = 删除存档
slot-name = 存档{ $number }
    .help = 关卡数、音符数、死亡次数与游戏时长。
slot-unusable = 无法使用
slot-empty = 新游戏
slot-time-played = { $hours }时{ $minutes }分
erase-title = 删除哪个存档？
erase-question = 删除存档{ $number }？
erase-warning = 关卡进度和音符将永远消失。
erase-no = 保留
erase-yes = 删除
notice-title = 提示
credits-title = 制作名单
credits-authorship = 程序、美术、音乐、关卡
credits-authors = Double Axel项目
credits-drawing = 窗口与绘图
credits-maps = 地图
credits-collision = 碰撞
credits-devices = 声音与手柄
credits-font = 中日韩与西里尔字体
credits-translations = 翻译
    .help = 想修正译文或添加语言，请参阅docs/languages.md。
credits-translators = 由语言模型（AI）翻译
credits-version = 版本 { $version }
credits-licence = MIT许可证
credits-thanks = 感谢游玩。

chapter-see-ending = 观看结局

shelf = 纪念品
shelf-title = { shelf } { $found }/{ $all }
shelf-found = 发现于「{ $level }」
shelf-unfound = 藏在「{ $chapter }」的某个角落
keepsake-unnamed = 一件纪念品
level-faulty = 有错误
level-encore = 返场
    .help = 在本章收集{ $needed }个音符即可开启。现有{ $gathered }个。
level-shut = 通过上一关后开启。
level-resumes = 从上一盏提灯继续
level-earlier-best = 旧版最佳 { $time }
level-skipped = 已跳过
custom-title = 自制关卡
custom-pack-size = { $count }关
custom-how =
    把关卡包的zip或Tiled地图拖进窗口，或放入此文件夹：
    { $folder }
custom-how-in-page = 把关卡包的zip、Tiled地图或回放拖到本页，或在这里打开。地图若自带图块集和图片，请一并选中。
custom-open = 打开文件
custom-author = 作者：{ $author }
custom-version = 版本 { $version }
custom-not-kept = 关卡包可以从原位置游玩，但未能复制到「自制关卡」：{ $cause }
custom-add = 添加更多
totals-title = 剧终
totals-levels = 关卡
totals-medals = 奖牌
totals-time-played = 游戏时长

timed-chapter = 速通本章
timed-game = 速通全程
timed-help = 依次挑战每一关，连续计时。离开即中止。
timed-how =
    依次挑战每一关，连续计时，中间不出菜单。
    长按{ $key }重置速通。
timed-level = 类别
    .help = 以全音符、无死亡或冰鞋规则挑战本关。
    .how = 各类别分别记录最佳成绩。本关将重开。
category =
    { $category ->
        [all-notes] 全音符
        [deathless] 无死亡
        [skates] 冰鞋
       *[any] Any%
    }
category-rule =
    { $category ->
        [all-notes] 集齐沿途所有音符，再到达终点。
        [deathless] 不得死亡、重试或重开，否则转为Any%继续。
        [skates] 原本步行的关卡，也穿上冰鞋。
       *[any] 只看时间。
    }
category-locked = 通关「钟楼」即可得到冰鞋。
category-no-best = 暂无成绩
category-attempts = 已挑战{ $count }次
run-reset = 重置速通
    .help = 回到第一关，计时归零。
run-again = 再跑一次
    .help = 也可以按{ $key }。
run-splits = 分段成绩
    .help = 各关用时、与最佳速通的差距，以及累计用时。
    .against-gold = 与本关最佳分段{ $best }相比：{ $gap }
run-watch = 观看回放
run-other-bests = 同时刷新

pause-all-deaths = 累计
pause-retry = 重试
    .help = 回到上一盏提灯。
    .help-no-lantern = 还没点亮提灯，将回到起点。
pause-restart = 重开本关
    .help-taken-over = 回到你接管的那一帧。
    .help = 从头开始，计时归零。
    .help-in-run = 回到本关起点，速通计时不停。
restart-question = 重开本关？
restart-warning = 已经点亮的提灯会熄灭。
restart-no = 保留提灯
pause-take-over = 接管
    .help = 从这里接着玩，并录成新的回放。
pause-hand-back = 保存并观看
    .help = 存为新的回放，然后回到播放器。
pause-practise = 练习
    .help = 可即时存档和倒带，不保留成绩与进度。
    .help-in-run = 可即时存档和倒带。本次速通将中止。
pause-stop-practising = 结束练习
    .help = 回到存档原先的位置。
fastest-title = 最快路线
    .help = 看一看，或者比一场。
fastest-time = 搜索出的成绩
fastest-yours = 你的最佳
fastest-watch = 观看回放
    .help = 可以暂停、慢放或接管。
fastest-race = 比一场
    .help = 和它的影子一同从起点出发。

results-time = 用时
results-new-best = 新纪录！
results-former-best = 原纪录
results-best = 最佳
results-earlier-best = 旧版最佳
results-author-at = 作者奖牌目标
results-gold-at = 金牌目标
results-silver-at = 银牌目标
results-bronze-at = 铜牌目标
results-practice = 练习
results-not-kept = 不计成绩
results-not-timed = 未从头开始
results-notes = 音符
results-deaths = 死亡
results-real-time = 现实用时
results-pauses = 暂停
results-made-by = 来源
results-maker =
    { $made_by ->
        [solver] 求解器
        [improve] 优化器
        [edited] 编辑
       *[player] 玩家
    }
results-again = 再玩一次
results-coach = 教练
    .help = 看看哪里最费时间，怎么走更快。
results-review = 输入窗口
    .help = 每次输入最多还能早多少、晚多少。

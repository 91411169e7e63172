splits-exported =
    { $count ->
        [0] 还没有分段记录。请先从头完成一关。
       *[other]
            { $count }个LiveSplit文件已存入此文件夹：
            { $folder }
    }
splits-unwritable = 无法写入{ $file }：{ $cause }；请检查文件夹权限

level-waiting = 按任意键继续
gamepad-lost = 手柄已断开。
encore-opened = 本章的返场关已开启。
stuck = 卡住了？{ $key } 重试
stuck-at-checkpoint = 卡住了？长按{ $key }重开
restart-hold = 长按{ $key }重开本关
reset-hold = 长按{ $key }重置速通

crash = 游戏自身出了故障。你的进度已保存。
crash-with-inputs = { crash }故障前的操作记录在{ $file }
crash-without-inputs = { crash }{ $cause }

guide-searching = 正在找路…
guide-dancing = 跟我来
guide-stop = { $key } 停止
guide-no-way = 从上一盏提灯出发，没能找到去路。

run-ended =
    { $scope ->
        [game] 全程速通已中止，不计成绩。
       *[chapter] 章节速通已中止，不计成绩。
    }
run-best =
    { $scope ->
        [game] 全程新纪录！
       *[chapter] 章节新纪录！
    }
run-done =
    { $scope ->
        [game] 全程完成
       *[chapter] 章节完成
    }
run-go = 出发！
run-broken = 无死亡已中断，本次速通转为Any%继续。
run-note-missed = 有音符落下了，这一关得再来一遍。
category-broken =
    { $category ->
        [all-notes] 音符未集齐
       *[deathless] 无死亡中断
    }
skates-earned = 云雀得到了冰鞋！速通类别「冰鞋」已解锁。
run-sum-of-best = 理论最佳
livesplit-connected = LiveSplit已连接。
livesplit-lost = LiveSplit已断开。
livesplit-other-file = LiveSplit当前打开的是「{ $category }」，本次速通不会同步。可在「选项 > 速通」中更改。
livesplit-silent = LiveSplit未告知打开的是哪个文件。请在「选项 > 速通」中选择同步范围。
ghost-needs-level = 找不到这段回放的关卡。请先打开关卡，再拖入回放与它比赛。
ghost-best = 最佳
ghost-fastest = 最快
ghost-best-run = 最佳速通
ghost-rival = 对手
ghost-elsewhere = { $file }没跑过这一关。它的影子会出现在跑过的关卡里。
ghost-standing = { $name }的影子已加入它跑过的每一关。进入其中一关或开始速通，即可同场比赛。
ghost-added = { $file }已添加为影子。
ghost-added-with-warning = { $file }已添加为影子，但请注意：{ $warning }。

review-measuring = 正在测量每次输入…
review-resumed = 这一局不是从头玩起的，无法回放。请重玩本关后再复盘。
review-retuned = 这一局中途改过辅助或参数，无法回放。请重玩本关后再复盘。
review-no-input = 这一局没有按过任何键，无从测量。
review-failed = 无法测量这一局。
review-back = { $key } 返回
review-in-order = { $keys } 按先后
review-by-tightness = { $keys } 按难度

practice-mark = 练习
state-saved = 即时存档{ $slot }：{ $time }
state-empty = 即时存档{ $slot }：空
state-none = 即时存档{ $slot }是空的。按{ $key }保存。
transport-rewinding = 倒带中
transport-frozen = 已定格
viewer-tick = 第{ $tick }帧
viewer-level = 第{ $number }/{ $count }关
viewer-author = 作者：{ $name }
viewer-by-solver = 由求解器找到
viewer-by-improve = 经搜索优化
viewer-edited = 经过编辑
viewer-take-over = { $key } 接管
take-over-from = 从第{ $tick }帧起录制
take-over-saved = 已保存为{ $file }
take-over-unsaved = 无法写入{ $file }：{ $cause }。离开本关后，这一局将会丢失。
viewer-unwatched = 可能无法检测到改动：{ $cause }。每次编辑后请重新打开回放。
viewer-no-input = { $file }：没有任何输入；请添加一行，例如`30,R`
viewer-unplayable = 改动后的回放无法播放。现在显示的是上一个可用版本。

place-while-recording = 录制必须一气呵成。要放置云雀，请不带 --record 启动。
place-no-room = 那里没有安全的落脚处。
place-start-lost = 原先的起点已无法安全落脚，云雀回到了出生点。
overview-keys = 点击或{ $place } 放置   拖动或方向键 平移   滚轮或{ $zoom } 缩放   { $close } 关闭
route-searching = 求解中…
route-found = 找到路线，用时{ $time }
route-none = 未找到路线；最近到达第({ $x }, { $y })格
route-cut-short = 限度内未找到路线；最近到达第({ $x }, { $y })格
route-failed = 搜索失败
route-clear = { $key } 清除
reload-done = 已载入第{ $number }次保存
reload-advice = 检查给出了{ $count }条建议
reload-warnings = 地图可以玩，但有警告。
reload-unplayable = 这次保存的地图无法游玩。现在显示的是上一个可用版本。
reload-unwatched = 可能无法检测到保存：{ $cause }。每次保存后请重新打开关卡。
reload-restarts-recording = 改动影响了已录下的部分，录制将从头开始。

tools-hint = { $key } 工具一览
tools-click = 点击
tools-place = 放置云雀
tools-overview = 关卡全图，可平移缩放
tools-arcs = 跳跃轨迹
tools-solve = 从这里寻找路线
tools-playtest = 试玩：死局、捷径与死亡
tools-hitboxes = 判定框与路径
tools-readout = 输入、位置与计数
tools-states = 即时存档、读档
tools-next-state = 下一个即时存档位
tools-freeze = 定格或继续
tools-step = 后退、前进1帧
tools-rewind = 按住倒带
tools-speed = 减速、加速
tools-seek = 在进度条上跳转
tools-second = 后退、前进1秒
tools-ten-seconds = 后退、前进10秒
tools-next-mark = 下一个***行或下一关
tools-take-over = 接管并继续录制
tools-lines = 回放的文本行
tools-windows = 教练、输入窗口

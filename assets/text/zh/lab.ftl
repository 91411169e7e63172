lab-title = 实验室
lab-station = 项目
    .help = 从房间两侧走出去也能切换。
lab-preset = 预设
    .help = 一并设定土狼时间、预输入和两种修正。
lab-preset-custom = 自定义
preset-standard = 标准
preset-strict = 严格
preset-raw = 无容错
lab-tune = 调整全部参数
    .help =
        { $changed ->
            [0] 全部与游戏中一致。
           *[other] 已改动{ $changed }项，仅在实验室生效。
        }
lab-reset = 恢复标准
    .help = 撤销所有改动。
lab-save = 保存参数
    .help = 另存为新文件，供 --tuning 读取。
lab-load = 载入参数
lab-clear = 清空图表
    .help = 清除本项目的尝试记录。
lab-values-title = 参数
lab-value-changed = { $meaning }标准值：{ $standard }。
lab-saved-title = 已保存
lab-saved-how = 要用这套参数玩地图，请把此文件传给 --tuning。
lab-no-files = { $folder }中还没有参数文件

tuning-run_speed = 最高奔跑速度（格/秒）。
tuning-run_ticks = 在地面加到全速所需的帧数。
tuning-air_run_ticks = 在空中加到全速所需的帧数。
tuning-stop_ticks = 从全速到停下所需的帧数。
tuning-ice_grip = 冰面抓地力与普通地面之比。
tuning-stick_speed = 着地时向下贴地的速度（格/秒）。
tuning-step_height = 能直接走上去的最高台阶（格）。
tuning-curve = 上升与下落的曲线形状。
tuning-jump_height = 一直按住时的跳跃高度（格）。
tuning-min_jump_time = 起跳多少秒后，松键才起作用。
tuning-gravity = quadratic曲线的g，速度变化量为g t^2。
tuning-ballistic_gravity = ballistic曲线的g，速度变化量为g t。
tuning-max_fall_speed = 最高下落速度（格/秒）。
tuning-air_jumps = 每次落地前可在空中起跳的次数。
tuning-air_jump_ratio = 二段跳高度与jump_height之比。
tuning-coyote_ticks = 离地后多少帧内按键，仍算地面起跳。
tuning-buffer_ticks = 落地前多少帧内按键，会留到落地时生效。
tuning-ledge_nudge = 脚比台沿低多少格以内，仍会被托上去。
tuning-corner_nudge = 头与顶角重叠多少格以内，仍能擦边滑过。
tuning-invincible = 碰到危险物或掉坑不会死亡，而是获得二段跳。
tuning-skates = 可以加速到比奔跑更快，并保持下去。
tuning-skate_speed = 穿冰鞋时的最高速度（格/秒）。
tuning-glide_drag = 在冰面以外滑行时，每秒损失的速度。
tuning-brake_ticks = 从skate_speed刹停所需的帧数。
tuning-combination_ticks = 旋转落地前后多少帧内起跳，算作连跳。
tuning-combination_pace = 连跳所需速度与run_speed之比。
tuning-combination_gain = 每次连跳增加的速度（格/秒）。
tuning-slope_gain = 穿冰鞋每下降一格，速度的平方增加多少。
tuning-ramp_lift = 冲出跳台时，向上的速度保留的比例。

station-height = 跳跃高度
    .measure = 按住帧数
station-coyote = 土狼时间
    .measure = 离地后帧数
station-buffer = 跳跃预输入
    .measure = 距落地帧数
station-keylock = 按键锁定
    .measure = 距落地帧数
station-ledge = 台沿修正
    .measure = 相差格数
station-corner = 顶角修正
    .measure = 重叠格数
station-spin = 旋转
    .measure = 高度（格）
station-combination = 连跳
    .measure = 距落地帧数
station-ramp = 跳台
    .measure = 距台口帧数

lab-prompt-panel = { $control } 项目与参数
lab-no-attempt = 照告示牌说的试试。
lab-window = { $low }至{ $high }
lab-window-from = { $low }+
lab-window-up-to = 至多{ $high }
lab-score = 成功{ $hits }/{ $attempts }
lab-arcs-title = 助跑跳
lab-arcs-height = 高度
lab-arcs-length = 距离
lab-arcs-time = 帧数
lab-arcs-standard = 标准
lab-arcs-tuned = 当前

lab-ticks = { $count }帧
lab-tiles = { $length }格
height-attempt =
    { $button ->
       *[released] 按住{ $ticks }
        [held] 按住至少{ $ticks }
    }：{ $outcome ->
       *[hit] { $tiles }
        [low] { $tiles }，低了{ $margin }
        [high] { $tiles }，高了{ $margin }
    }
height-cut-short = 没到最高点就被打断：不计
coyote-early = 早了{ $ticks }：还在台上
coyote-last-tick = 正是离台前最后一帧，余量{ $margin }
coyote-hit = 晚{ $ticks }，余量{ $margin }
coyote-air-jump = 超时{ $ticks }：用掉的是二段跳
coyote-fell = 超时{ $ticks }：掉下去了
buffer-air-jump = 早了{ $ticks }：用掉的是二段跳
buffer-forgotten = 早了{ $ticks }：按键已失效
buffer-hit = 提前{ $ticks }，余量{ $margin }
buffer-on-landing = 正是落地那一帧
buffer-unused = 落地后{ $ticks }：没用到预输入
keylock-hit = 落地前{ $ticks }松开：可以起跳
keylock-late = 松开晚了{ $ticks }：松开前无法起跳
keylock-held = 落地时一直按着：锁定，无法起跳
ledge-hit = 差{ $tiles }，余量{ $margin }
ledge-too-low = 差{ $tiles }：低了{ $margin }
ledge-not-reaching = 差{ $tiles }，但没按住跳跃键或上键
ledge-cleared = 直接跳上去了：无需修正
ledge-flew-past = 直接飞过去了：无需修正
corner-hit = 重叠{ $tiles }，余量{ $margin }
corner-too-far = 重叠{ $tiles }，多了{ $margin }：撞到头了
corner-no-room = 重叠{ $tiles }，但旁边没有空隙
spin-attempt =
    { $when ->
        [before] 最高点前{ $ticks }起转
       *[top] 正好在最高点起转
        [after] 最高点后{ $ticks }起转
    }：{ $outcome ->
       *[hit] { $turns }周，{ $tiles }，余量{ $margin }
        [low] { $turns }周，{ $tiles }，低了{ $margin }
    }
spin-none = 没有二段跳，也就没有旋转：不计
combination-hit =
    { $when ->
        [early] 提前{ $ticks }，余量{ $margin }
       *[landing] 正是落地那一帧
        [late] 晚{ $ticks }，余量{ $margin }
    }：每秒{ $speed }格
combination-early = 早了{ $ticks }，没接上连跳
combination-late = 晚了{ $ticks }，没接上连跳
combination-slow = 时机对了，但没跑起来：不计
combination-no-spin = 落地前没有旋转：不计
ramp-early = 早了{ $ticks }：还没上跳台
ramp-before-lip = 台口前{ $ticks }：按住可达{ $tiles }高
ramp-on-lip = 正在台口：按住可达{ $tiles }高
ramp-after-lip = 晚{ $ticks }，余量{ $margin }：按住可达{ $tiles }高
ramp-no-jump = 飞出去了，但没起跳：不计
ramp-slow = 太慢，飞不起来：从坡上冲下来吧

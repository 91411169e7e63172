sign-page = { $page }/{ $pages }

problems-more = …其余请见终端
readout-tick = 帧
readout-position = x y
readout-speed = 速度
readout-ground = 着地
readout-rise = 上升
readout-fall = 下落
readout-dead = 死亡
readout-done = 完成
readout-air-jumps = 二段跳 { $count }
readout-coyote = 土狼 { $ticks }/{ $most }
readout-buffer = 预输入 { $ticks }/{ $most }

buttons-jump = 跳跃
buttons-retry = 重试
route-unfinished = 未完成

stopwatch-level = 本关 { $time }
stopwatch-chapter = 本章 { $time }
stopwatch-game = 全程 { $time }
stopwatch-lantern = 提灯{ $number }
stopwatch-exit = 终点
stopwatch-best = 最佳 { $time }
stopwatch-sum-of-best = 理论最佳 { $time }

playtest-running = 自动试玩中… { $percent }%
playtest-done = 自动试玩
playtest-failed = 自动试玩失败
playtest-no-route = 无路可通
playtest-unsettled = 有一次搜索未能完成
playtest-trap = 死局{ $number }
playtest-skip = 捷径{ $number }
playtest-blind = 初见杀{ $number }
playtest-traps = 死局：{ $count }
playtest-skips = 捷径：{ $count }
playtest-blind-deaths = 初见杀：{ $count }
playtest-fared = 模拟玩家{ $player }：死亡{ $deaths }次，用时{ $time }
playtest-gave-up = 模拟玩家{ $player }：死亡{ $deaths }次后放弃
playtest-heat = 同一处每局死亡数

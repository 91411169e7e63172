store-unreadable = 无法读取{ $file }：{ $cause }；{ $fix }
store-newer = { $file }来自更新版本的游戏，已原样保留；请更新游戏
store-complaint = { $file }：{ $complaint }
store-at-line = 第{ $line }行：{ $cause }
store-damaged =
    { $file }已损坏（{ $cause }），已另存为{ $copy }。{ $backup ->
        [good] 现已改用最近的完好备份。
       *[none] 没有完好的备份，只能从头开始。
    }
store-damaged-in-place =
    { $file }已损坏（{ $cause }），且无法另存：{ $error }。{ $backup ->
        [good] 现已改用最近的完好备份。
       *[none] 没有完好的备份，只能从头开始。
    }
store-not-saved = 未保存：无法写入{ $file }：{ $cause }；请检查磁盘和文件夹权限
store-not-saved-in-page = 未保存：{ $cause }。要保住进度，请选择「选项 > 迁移存档 > 导出」。
store-rewritten = { $file }已去除错误并重写。原文件另存为{ $copy }。
store-unsound-record = `{ $key }`的分段与其计时点不符
store-tuning-not-saved = { $folder }：参数未保存：{ $cause }；请确认这是可写入的文件夹，且磁盘空间充足

settings-empty = 没有可读取的设置
settings-not-a-setting = 这不是一项设置；请写成`key = value`
settings-unknown-key = 没有`{ $key }`这项设置；最接近的是`{ $nearest }`
settings-unknown-control = { $name }不是按键名；请使用"Space"、"PadSouth"这样的名称
settings-control-taken = { $control }另有用途，未加入`{ $action }`；请换一个键
settings-no-control = `{ $action }`没有可用的键，该设备已改用默认键位；请为它指定一个
settings-wrong-switch = `{ $key }`不能是{ $value }；请填true或false
settings-wrong-word = `{ $key }`不能是{ $value }；请填以下之一：{ $words }
settings-wrong-number = `{ $key }`不能是{ $value }；请填{ $least }到{ $most }的整数
settings-wrong-author = `author`须是单行的名字，不超过{ $most }个字符，且不含#
settings-wrong-host = `{ $key }`不能是{ $value }；请填主机名或地址，不带端口
settings-wrong-port = `{ $key }`不能是{ $value }；请填1到65535的整数

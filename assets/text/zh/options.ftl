options-title = 选项

options-title = オプション

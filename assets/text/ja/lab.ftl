lab-title = ラボ

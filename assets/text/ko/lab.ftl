lab-title = 연구실

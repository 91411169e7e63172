lab-title = 实验室

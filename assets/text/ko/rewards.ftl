# A chapter's end, and the wardrobe.

chapter-deathless = 노 데스
chapter-bests = 최고 기록

wardrobe = 옷장
    .help = 금메달을 따거나 챕터를 노 데스로 마치면 의상을 얻습니다.
wardrobe-own = 처음 칠해진 빛깔 그대로.
wardrobe-golds = 스테이지 { $count }개에서 금메달 이상 획득.
wardrobe-deathless = { $chapter }: 각 스테이지를 어시스트 없이 노 데스로 클리어.
wardrobe-earned = 옷장에 새 의상이 들어왔습니다: { $costume }

costume-music-box = 오르골
costume-robin = 울새
costume-black-swan = 흑조
costume-gilt = 금박
costume-snowdrop = 설강화
costume-mouse = 생쥐
costume-tin = 양철 병정
costume-evensong = 저녁 기도
costume-rime = 서리꽃
costume-kingfisher = 물총새
costume-harlequin = 어릿광대
costume-april = 사월

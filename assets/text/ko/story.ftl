# The campaign's lines are in levels/translations/ko.toml.

cast-lark = 라크
cast-tock = 톡
cast-button = 단추 상병
cast-frost = 서리 경

story-skip = { $key } 건너뛰기
story-tally = 음표 { $all }개 중 { $gathered }개가 집에 돌아왔다.

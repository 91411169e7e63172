# The menus. `.help` is shown while the cursor is on its row.

menu-back = 뒤로
menu-go-on = 다음으로
menu-resume = 계속하기
menu-leave = 나가기
menu-quit = 종료
menu-ends-run = 타임 어택이 끝납니다.
menu-prompt-choose = { $control } 선택
menu-prompt-back = { $control } 뒤로

## The title, the saves and the credits

title-continue = 이어하기
    .help = 세이브 { $number }: { $level }
title-play = 게임 시작
slots-title = 세이브 선택
slots-erase = 세이브 삭제
slot-name = 세이브 { $number }
    .help = 스테이지, 음표, 사망 횟수, 플레이 시간.
slot-unusable = 사용 불가
slot-empty = 새 게임
slot-time-played = { $hours }:{ $minutes }
erase-title = 삭제할 세이브 선택
erase-question = { $number }번 세이브를 삭제할까요?
erase-warning = 클리어한 스테이지와 모은 음표가 영영 사라집니다.
erase-no = 그대로 두기
erase-yes = 삭제하기
notice-title = 알림
credits-title = 크레딧
credits-authorship = 코드, 그림, 음악, 스테이지
credits-authors = Double Axel 프로젝트
credits-drawing = 창과 렌더링
credits-maps = 맵
credits-collision = 충돌 처리
credits-devices = 사운드와 게임패드
credits-font = 한중일, 키릴 글꼴
credits-translations = 번역
    .help = 번역 수정과 언어 추가는 docs/languages.md 문서를 참고하세요.
credits-translators = 언어 모델(AI)이 번역함
credits-version = 버전 { $version }
credits-licence = MIT 라이선스
credits-thanks = 플레이해 주셔서 감사합니다.

## Choosing a level

chapter-see-ending = 엔딩 보기

shelf = 추억의 물건
shelf-title = { shelf } { $found }/{ $all }
shelf-found = 찾은 곳: { $level }
shelf-unfound = { $chapter } 어딘가에 숨어 있습니다
keepsake-unnamed = 추억의 물건
level-faulty = 오류 있음
level-encore = 앙코르
    .help = 이 챕터의 음표를 { $needed }개 모으면 열립니다. 지금은 { $gathered }개.
level-shut = 앞 스테이지를 통과하면 열립니다.
level-resumes = 마지막 등불에서 이어집니다
level-earlier-best = 이전 버전 기록 { $time }
level-skipped = 건너뜀
custom-title = 커스텀 스테이지
custom-pack-size = 스테이지 { $count }개
custom-how =
    팩의 zip 파일이나 Tiled 맵을 이 창에 끌어다 놓거나, 다음 폴더에 넣으세요.
    { $folder }
custom-how-in-page = 팩의 zip 파일, Tiled 맵, 리플레이를 이 페이지에 끌어다 놓거나 여기서 여세요. 맵 전용 타일셋과 그림은 맵과 함께 선택하세요.
custom-open = 파일 열기
custom-author = 제작: { $author }
custom-version = 버전 { $version }
custom-not-kept = 팩은 지금 위치에서 플레이할 수 있지만, 커스텀 스테이지로 복사하지 못했습니다: { $cause }
custom-add = 추가하기
totals-title = 끝
totals-levels = 스테이지
totals-medals = 메달
totals-time-played = 플레이 시간

## Timed runs

timed-chapter = 챕터 타임 어택
timed-game = 전체 타임 어택
timed-help = 모든 스테이지를 차례로 달려 시간을 잽니다. 나가면 끝납니다.
timed-how = 메뉴 없이 모든 스테이지를 차례로 달려 시간을 잽니다. { $key } 길게 누르면 리셋됩니다.
timed-level = 카테고리
    .help = 모든 음표, 노 데스, 스케이트로 이 스테이지에 도전합니다.
    .how = 최고 기록은 따로 남습니다. 스테이지는 처음부터 시작합니다.
category =
    { $category ->
        [all-notes] 모든 음표
        [deathless] 노 데스
        [skates] 스케이트
       *[any] Any%
    }
category-rule =
    { $category ->
        [all-notes] 음표를 모두 모아 출구까지 갑니다.
        [deathless] 죽거나 재시도하거나 처음부터 하면 Any%로 이어집니다.
        [skates] 걸어서 가던 곳도 스케이트를 신고 달립니다.
       *[any] 오직 시간만 겨룹니다.
    }
category-locked = 종탑을 클리어하면 스케이트를 얻습니다.
category-no-best = 기록 없음
category-attempts = { $count }회 도전
run-reset = 타임 어택 리셋
    .help = 첫 스테이지에서 0초부터 다시 시작합니다.
run-again = 다시 도전
    .help = { $key } 입력으로도 할 수 있습니다.
run-splits = 구간 기록
    .help = 스테이지별 시간, 최고 기록과의 차이, 누적 시간.
    .against-gold = 이 스테이지의 최고 기록 { $best } 대비 { $gap }
run-watch = 리플레이 보기
run-other-bests = 함께 경신

## Pause and results

pause-all-deaths = 누적
pause-retry = 재시도
    .help = 마지막 등불에서 시작합니다.
    .help-no-lantern = 밝힌 등불이 없어 시작 지점으로 돌아갑니다.
pause-restart = 처음부터
    .help-taken-over = 이어받은 틱으로 돌아갑니다.
    .help = 시작 지점에서 0초부터 다시 합니다.
    .help-in-run = 이 스테이지를 처음부터 합니다. 전체 시간은 계속 흐릅니다.
restart-question = 처음부터 다시 할까요?
restart-warning = 지금까지 밝힌 등불이 꺼집니다.
restart-no = 그대로 두기
pause-take-over = 이어받기
    .help = 여기서부터 직접 플레이해 새 리플레이를 만듭니다.
pause-hand-back = 저장하고 보기
    .help = 새 리플레이를 저장하고 재생 화면으로 돌아갑니다.
pause-practise = 연습하기
    .help = 상태 저장과 되감기를 쓸 수 있습니다. 기록은 남지 않습니다.
    .help-in-run = 상태 저장과 되감기를 쓸 수 있습니다. 타임 어택은 끝납니다.
pause-stop-practising = 연습 끝내기
    .help = 세이브된 곳으로 돌아갑니다.
fastest-title = 최단 시간 루트
    .help = 감상하거나 대결할 수 있습니다.
fastest-time = 탐색으로 찾은 기록
fastest-yours = 내 최고 기록
fastest-watch = 리플레이 보기
    .help = 멈추거나, 느리게 보거나, 이어받을 수 있습니다.
fastest-race = 대결하기
    .help = 고스트와 나란히 처음부터 달립니다.

results-time = 시간
results-new-best = 신기록!
results-former-best = 종전 기록
results-best = 최고 기록
results-earlier-best = 이전 버전 기록
results-author-at = 제작자 메달 기준
results-gold-at = 금메달 기준
results-silver-at = 은메달 기준
results-bronze-at = 동메달 기준
results-practice = 연습
results-not-kept = 기록되지 않음
results-not-timed = 도중에 시작함
results-notes = 음표
results-deaths = 사망
results-real-time = 실제 시간
results-pauses = 일시 정지
results-made-by = 기록 출처
results-maker =
    { $made_by ->
        [solver] 솔버
        [improve] 단축 탐색
        [edited] 편집
       *[player] 플레이어
    }
results-again = 다시 하기
results-coach = 코치
    .help = 시간을 가장 많이 잃은 곳과 더 빠른 라인을 알려 줍니다.
results-review = 입력 여유
    .help = 각 입력이 얼마나 이르거나 늦어도 괜찮았는지 보여 줍니다.

# Messages during play.

splits-exported =
    { $count ->
        [0] 아직 구간 기록이 없습니다. 스테이지를 처음부터 끝까지 클리어해 보세요.
       *[other]
            LiveSplit 파일 { $count }개를 다음 폴더에 저장했습니다.
            { $folder }
    }
splits-unwritable = { $file } 파일을 쓸 수 없습니다: { $cause }. 폴더 권한을 확인하세요.

level-waiting = 아무 키나 누르세요
gamepad-lost = 게임패드 연결이 끊어졌습니다.
encore-opened = 이 챕터의 앙코르가 열렸습니다.
stuck = 갇혔나요? { $key } 재시도
stuck-at-checkpoint = 갇혔나요? { $key } 길게 눌러 처음부터
restart-hold = { $key } 길게 눌러 처음부터
reset-hold = { $key } 길게 눌러 타임 어택 리셋

crash = 게임 내부에서 오류가 발생했습니다. 진행 상황은 저장되었습니다.
crash-with-inputs = { crash } 오류가 나기까지의 입력 기록: { $file }
crash-without-inputs = { crash } { $cause }

## Show me the way

guide-searching = 길을 찾는 중…
guide-dancing = 따라오세요
guide-stop = { $key } 그만 보기
guide-no-way = 마지막 등불에서 나아갈 길을 찾지 못했습니다.

## Timed runs

run-ended =
    { $scope ->
        [game] 전체 타임 어택이 기록 없이 끝났습니다.
       *[chapter] 챕터 타임 어택이 기록 없이 끝났습니다.
    }
run-best =
    { $scope ->
        [game] 전체 신기록!
       *[chapter] 챕터 신기록!
    }
run-done =
    { $scope ->
        [game] 전체 완주
       *[chapter] 챕터 완주
    }
run-go = 출발!
run-broken = 노 데스에 실패했습니다. Any%로 이어집니다.
run-note-missed = 놓친 음표가 있어 이 스테이지를 다시 합니다.
category-broken =
    { $category ->
        [all-notes] 음표 놓침
       *[deathless] 노 데스 실패
    }
skates-earned = 스케이트를 얻었습니다! 이제 카테고리에서 고를 수 있습니다.
run-sum-of-best = 구간 최고 합계
livesplit-connected = LiveSplit에 연결되었습니다.
livesplit-lost = LiveSplit 연결이 끊어졌습니다.
livesplit-other-file = LiveSplit에 "{ $category }" 파일이 열려 있어 이번 기록은 보내지 않습니다. 설정 > 스피드런에서 바꿀 수 있습니다.
livesplit-silent = LiveSplit에 어떤 파일이 열려 있는지 알 수 없습니다. 설정 > 스피드런에서 보낼 기록을 고르세요.
ghost-needs-level = 이 리플레이의 스테이지를 찾지 못했습니다. 대결하려면 스테이지를 먼저 열고 리플레이를 끌어다 놓으세요.
ghost-best = 최고 기록
ghost-fastest = 최단 기록
ghost-best-run = 최고 완주
ghost-rival = 라이벌
ghost-elsewhere = { $file }에는 이 스테이지의 기록이 없습니다. 기록이 있는 스테이지에서 고스트로 나옵니다.
ghost-standing = { $name } 고스트가 기록이 있는 스테이지마다 나옵니다. 해당 스테이지나 타임 어택을 시작하세요.
ghost-added = { $file } 파일을 고스트로 추가했습니다.
ghost-added-with-warning = { $file } 파일을 고스트로 추가했습니다. 주의: { $warning }.

## Input windows

review-measuring = 모든 입력을 측정하는 중…
review-resumed = 처음부터 이어진 플레이가 아니어서 재생할 수 없습니다. 살펴보려면 스테이지를 다시 플레이하세요.
review-retuned = 도중에 어시스트나 튜닝이 바뀌어 재생할 수 없습니다. 살펴보려면 스테이지를 다시 플레이하세요.
review-no-input = 버튼을 누른 적이 없어 측정할 입력이 없습니다.
review-failed = 이 플레이는 측정하지 못했습니다.
review-back = { $key } 뒤로
review-in-order = { $keys } 시간순
review-by-tightness = { $keys } 빠듯한 순

## Practice and the replay viewer

practice-mark = 연습
state-saved = 상태 { $slot }: { $time }
state-empty = 상태 { $slot }: 비어 있음
state-none = { $slot }번 상태가 비어 있습니다. { $key } 저장
transport-rewinding = 되감는 중
transport-frozen = 정지
viewer-tick = { $tick }틱
viewer-level = 스테이지 { $number }/{ $count }
viewer-author = 플레이: { $name }
viewer-by-solver = 솔버가 찾은 루트
viewer-by-improve = 탐색으로 단축함
viewer-edited = 편집됨
viewer-take-over = { $key } 이어받기
take-over-from = { $tick }틱부터 녹화 중
take-over-saved = 저장했습니다: { $file }
take-over-unsaved = { $file } 파일을 쓸 수 없습니다: { $cause }. 스테이지를 나가면 이 기록은 사라집니다.
viewer-unwatched = 편집을 감지하지 못할 수 있습니다: { $cause }. 편집할 때마다 리플레이를 다시 여세요.
viewer-no-input = { $file }: 입력이 없습니다. `30,R` 같은 줄을 추가하세요.
viewer-unplayable = 편집한 내용을 재생할 수 없어 마지막 정상 리플레이를 표시합니다.

## Designing

place-while-recording = 녹화는 끊김 없이 이어져야 합니다. 라크를 옮기려면 --record 없이 실행하세요.
place-no-room = 그곳에는 라크가 안전하게 설 자리가 없습니다.
place-start-lost = 출발했던 자리가 더는 안전하지 않아 라크를 시작 지점으로 옮겼습니다.
overview-keys = 클릭/{ $place } 배치   드래그/방향 이동   휠/{ $zoom } 확대   { $close } 닫기
route-searching = 루트 탐색 중…
route-found = 루트 발견: { $time }
route-none = 루트 없음. 가장 가까이 간 칸 ({ $x }, { $y })
route-cut-short = 제한 안에서는 루트 없음. 가장 가까이 간 칸 ({ $x }, { $y })
route-failed = 탐색 실패
route-clear = { $key } 지우기
reload-done = { $number }번째 저장본을 불러왔습니다
reload-advice = 검사 결과 조언 { $count }건
reload-warnings = 플레이할 수 있지만 맵에 경고가 있습니다.
reload-unplayable = 이 저장본은 플레이할 수 없어 마지막 정상본을 표시합니다.
reload-unwatched = 저장을 감지하지 못할 수 있습니다: { $cause }. 저장할 때마다 스테이지를 다시 여세요.
reload-restarts-recording = 편집으로 지금까지의 플레이가 달라져 녹화를 다시 시작합니다.

## The list of the tools

tools-hint = { $key } 도구 목록
tools-click = 클릭
tools-place = 라크 배치
tools-overview = 전체 보기 (이동, 확대)
tools-arcs = 점프 궤적
tools-solve = 여기서부터 루트 탐색
tools-playtest = 플레이 테스트: 갇힘, 스킵, 사망
tools-hitboxes = 히트박스와 이동 경로
tools-readout = 입력, 위치, 카운터
tools-states = 상태 저장, 불러오기
tools-next-state = 다음 상태 슬롯
tools-freeze = 정지, 재개
tools-step = 1틱 뒤로, 앞으로
tools-rewind = 누르는 동안 되감기
tools-speed = 느리게, 빠르게
tools-seek = 재생 바에서 이동
tools-second = 1초 뒤로, 앞으로
tools-ten-seconds = 10초 뒤로, 앞으로
tools-next-mark = 다음 *** 줄 또는 스테이지
tools-take-over = 이어받아 녹화
tools-lines = 리플레이 내용 보기
tools-windows = 코치, 입력 여유

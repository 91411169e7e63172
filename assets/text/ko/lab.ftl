# The Lab. `.help` is shown while the cursor is on its row.

## The panel

lab-title = 연구실
lab-station = 실험
    .help = 방의 양쪽 끝으로 걸어 나가도 바뀝니다.
lab-preset = 프리셋
    .help = 코요테 타임, 선입력, 두 가지 보정을 한 번에 정합니다.
lab-preset-custom = 사용자 지정
preset-standard = 표준
preset-strict = 엄격
preset-raw = 보정 없음
lab-tune = 세부 튜닝
    .help =
        { $changed ->
            [0] 모든 값이 본편과 같습니다.
           *[other] 바꾼 값 { $changed }개는 연구실에서만 적용됩니다.
        }
lab-reset = 표준으로 되돌리기
    .help = 바꾼 값을 모두 되돌립니다.
lab-save = 튜닝 저장
    .help = --tuning 옵션으로 읽을 수 있는 새 파일을 만듭니다.
lab-load = 튜닝 불러오기
lab-clear = 그래프 지우기
    .help = 이 실험의 시도 기록을 지웁니다.
lab-values-title = 튜닝
lab-value-changed = { $meaning } 표준: { $standard }.
lab-saved-title = 저장 완료
lab-saved-how = 이 튜닝으로 맵을 플레이하려면 --tuning 옵션에 이 파일을 지정하세요.
lab-no-files = 다음 폴더에 아직 튜닝 파일이 없습니다: { $folder }

## What each tuning key means

tuning-run_speed = 달리기 최고 속도(칸/초).
tuning-run_ticks = 지상에서 최고 속도까지 걸리는 틱 수.
tuning-air_run_ticks = 공중에서 최고 속도까지 걸리는 틱 수.
tuning-stop_ticks = 최고 속도에서 멈추기까지 걸리는 틱 수.
tuning-ice_grip = 보통 바닥에 대한 얼음의 접지력 비율.
tuning-stick_speed = 땅에 있을 때 아래로 누르는 속도(칸/초).
tuning-step_height = 걸어서 오를 수 있는 턱의 최대 높이(칸).
tuning-curve = 상승과 하강 곡선의 모양.
tuning-jump_height = 끝까지 눌렀을 때의 정점 높이(칸).
tuning-min_jump_time = 버튼을 떼도 점프가 이어지는 최소 시간(초).
tuning-gravity = quadratic 곡선의 g. 속도가 g t^2만큼 변합니다.
tuning-ballistic_gravity = ballistic 곡선의 g. 속도가 g t만큼 변합니다.
tuning-max_fall_speed = 최대 낙하 속도(칸/초).
tuning-air_jumps = 착지하기 전까지 할 수 있는 공중 점프 횟수.
tuning-air_jump_ratio = jump_height에 대한 공중 점프의 높이 비율.
tuning-coyote_ticks = 바닥을 벗어난 뒤에도 지상 점프로 인정되는 틱 수.
tuning-buffer_ticks = 착지 전에 누른 점프를 기억해 두는 틱 수.
tuning-ledge_nudge = 발이 턱보다 낮아도 올려 주는 최대 거리(칸).
tuning-corner_nudge = 천장 모서리에 걸려도 비켜 가게 해 주는 최대 폭(칸).
tuning-invincible = 위험물과 낭떠러지에서 죽는 대신 공중 점프를 얻습니다.
tuning-skates = 달리기보다 빠른 속도를 얻고 유지할 수 있습니다.
tuning-skate_speed = 스케이트 최고 속도(칸/초).
tuning-glide_drag = 얼음이 아닌 바닥에서 활주할 때 1초마다 잃는 속도.
tuning-brake_ticks = skate_speed에서 멈추기까지 걸리는 틱 수.
tuning-combination_ticks = 스핀 착지 전후로 점프가 콤비네이션이 되는 틱 수.
tuning-combination_pace = 콤비네이션에 필요한 속도(run_speed에 대한 비율).
tuning-combination_gain = 콤비네이션으로 붙는 속도(칸/초).
tuning-slope_gain = 스케이트로 한 칸 내려갈 때 속도의 제곱에 더해지는 값.
tuning-ramp_lift = 도약대를 떠날 때 유지되는 상승 속도의 비율.

## The stations. `.measure` is what the histogram counts.

station-height = 점프 높이
    .measure = 누른 시간(틱)
station-coyote = 코요테 타임
    .measure = 늦은 시간(틱)
station-buffer = 점프 선입력
    .measure = 착지와의 차이(틱)
station-keylock = 키 잠금
    .measure = 착지와의 차이(틱)
station-ledge = 턱 보정
    .measure = 모자란 높이(칸)
station-corner = 모서리 보정
    .measure = 겹친 폭(칸)
station-spin = 스핀
    .measure = 높이(칸)
station-combination = 콤비네이션
    .measure = 착지와의 차이(틱)
station-ramp = 도약대
    .measure = 끝과의 차이(틱)

## In the room

lab-prompt-panel = { $control } 실험, 튜닝
lab-no-attempt = 표지판대로 해 보세요.
lab-window = { $low } ~ { $high }
lab-window-from = { $low } 이상
lab-window-up-to = { $high } 이하
lab-score = { $hits }/{ $attempts } 성공
lab-arcs-title = 달리며 점프
lab-arcs-height = 높이
lab-arcs-length = 거리
lab-arcs-time = 틱
lab-arcs-standard = 표준
lab-arcs-tuned = 현재

## How an attempt went. $ticks and $tiles are these two amounts, and $margin is a bare number.

lab-ticks = { $count }틱
lab-tiles = { $length }칸
height-attempt =
    { $button ->
       *[released] { $ticks } 누름
        [held] { $ticks } 이상 누름
    }: { $outcome ->
       *[hit] { $tiles }
        [low] { $tiles }, { $margin } 낮음
        [high] { $tiles }, { $margin } 높음
    }
height-cut-short = 정점 전에 끊김: 집계 제외
coyote-early = { $ticks } 빠름: 아직 발판 위
coyote-last-tick = 발판 위 마지막 틱, 여유 { $margin }
coyote-hit = { $ticks } 늦게 누름, 여유 { $margin }
coyote-air-jump = { $ticks } 늦음: 공중 점프가 나감
coyote-fell = { $ticks } 늦음: 떨어짐
buffer-air-jump = { $ticks } 빠름: 공중 점프가 나감
buffer-forgotten = { $ticks } 빠름: 입력이 사라짐
buffer-hit = { $ticks } 일찍 누름, 여유 { $margin }
buffer-on-landing = 착지하는 바로 그 틱
buffer-unused = 착지 { $ticks } 후: 선입력 아님
keylock-hit = 착지 { $ticks } 전에 뗌: 점프 가능
keylock-late = { $ticks } 늦게 뗌: 그때까지 잠김
keylock-held = 누른 채 착지: 잠겨서 점프 불가
ledge-hit = { $tiles } 모자람, 여유 { $margin }
ledge-too-low = { $tiles } 모자람: 한도 { $margin } 초과
ledge-not-reaching = { $tiles } 모자람: 점프도 위쪽도 누르고 있지 않음
ledge-cleared = 그대로 올라섬: 보정 불필요
ledge-flew-past = 그대로 지나침: 보정 불필요
corner-hit = { $tiles } 겹침, 여유 { $margin }
corner-too-far = { $tiles } 겹침, 한도 { $margin } 초과: 머리를 부딪힘
corner-no-room = { $tiles } 겹침: 비켜 갈 공간 없음
spin-attempt =
    { $when ->
        [before] 정점 { $ticks } 전에 스핀
       *[top] 정확히 정점에서 스핀
        [after] 정점 { $ticks } 후에 스핀
    }: { $outcome ->
       *[hit] { $turns }회전, { $tiles }, 여유 { $margin }
        [low] { $turns }회전, { $tiles }, { $margin } 낮음
    }
spin-none = 공중 점프를 안 해 스핀 없음: 집계 제외
combination-hit =
    { $when ->
        [early] { $ticks } 일찍 누름, 여유 { $margin }
       *[landing] 착지하는 바로 그 틱
        [late] { $ticks } 늦게 누름, 여유 { $margin }
    }: 초속 { $speed }칸
combination-early = { $ticks } 빠름: 콤비네이션 실패
combination-late = { $ticks } 늦음: 콤비네이션 실패
combination-slow = 타이밍은 맞았지만 속도 부족: 집계 제외
combination-no-spin = 착지 전에 스핀 없음: 집계 제외
ramp-early = { $ticks } 빠름: 아직 도약대 앞
ramp-before-lip = 끝 { $ticks } 전: 꾹 누르면 높이 { $tiles }
ramp-on-lip = 정확히 끝에서: 꾹 누르면 높이 { $tiles }
ramp-after-lip = { $ticks } 늦게 누름, 여유 { $margin }: 꾹 누르면 높이 { $tiles }
ramp-no-jump = 점프 없이 떠오름: 집계 제외
ramp-slow = 뜨기엔 속도 부족: 언덕에서부터 내려오세요

# What a player is told about saves, records and settings.

store-unreadable = { $file } 파일을 읽을 수 없습니다: { $cause }. { $fix }
store-newer = { $file } 파일은 더 새로운 버전에서 만들어져 그대로 두었습니다. 게임을 업데이트하세요.
store-complaint = { $file }: { $complaint }
store-at-line = { $line }번째 줄: { $cause }
store-damaged =
    { $file } 파일이 손상되어({ $cause }) { $copy } 파일로 보관했습니다. { $backup ->
        [good] 마지막 정상 사본을 사용합니다.
       *[none] 정상 사본이 없어 새로 시작합니다.
    }
store-damaged-in-place =
    { $file } 파일이 손상되었지만({ $cause }) 따로 보관하지 못했습니다: { $error }. { $backup ->
        [good] 마지막 정상 사본을 사용합니다.
       *[none] 정상 사본이 없어 새로 시작합니다.
    }
store-not-saved = 저장 실패: { $file } 파일을 쓸 수 없습니다: { $cause }. 디스크와 폴더 권한을 확인하세요.
store-not-saved-in-page = 저장 실패: { $cause }. 진행 상황을 보관하려면 설정 > 세이브 옮기기 > 내보내기를 고르세요.
store-rewritten = { $file } 파일을 오류 없이 다시 썼습니다. 원본은 { $copy } 파일로 보관했습니다.
store-unsound-record = `{ $key }`의 구간 기록이 구간 구성과 맞지 않습니다
store-tuning-not-saved = { $folder }: 튜닝을 저장하지 못했습니다: { $cause }. 쓰기 권한이 있는 폴더인지, 디스크에 공간이 있는지 확인하세요.

## Mistakes in settings.toml. Each follows the file's name and the line's number.

settings-empty = 읽을 수 있는 설정이 없습니다
settings-not-a-setting = 설정 형식이 아닙니다. `key = value` 형식으로 쓰세요
settings-unknown-key = `{ $key }` 설정은 없습니다. 가장 비슷한 설정: `{ $nearest }`
settings-unknown-control = 없는 키나 버튼입니다: { $name }. "Space", "PadSouth" 같은 이름을 쓰세요
settings-control-taken = { $control } 키는 다른 용도가 있어 `{ $action }`에서 뺐습니다. 다른 키를 고르세요
settings-no-control = `{ $action }`에 남은 키가 없어 그 장치는 기본 조작을 씁니다. 키를 하나 지정하세요
settings-wrong-switch = `{ $key }`에 { $value } 값은 쓸 수 없습니다. true 또는 false로 쓰세요
settings-wrong-word = `{ $key }`에 { $value } 값은 쓸 수 없습니다. { $words } 중 하나로 쓰세요
settings-wrong-number = `{ $key }`에 { $value } 값은 쓸 수 없습니다. { $least }부터 { $most }까지의 정수로 쓰세요
settings-wrong-author = `author`에는 # 없이 { $most }자 이하의 이름을 한 줄로 쓰세요
settings-wrong-host = `{ $key }`에 { $value } 값은 쓸 수 없습니다. 포트 없이 컴퓨터의 이름이나 주소만 쓰세요
settings-wrong-port = `{ $key }`에 { $value } 값은 쓸 수 없습니다. 1부터 65535까지의 정수로 쓰세요

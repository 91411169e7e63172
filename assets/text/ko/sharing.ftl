## A run that is shared

share-title = 플레이 공유
share-link = 링크 복사
    .help = 링크에 플레이가 통째로 담깁니다. 업로드는 하지 않습니다.
share-replay = 리플레이 다운로드
    .help = 어느 컴퓨터에서나 재생되는 텍스트 파일입니다.
share-splits = 구간 기록 다운로드
    .help = 내 최고 기록을 LiveSplit 파일로 받습니다.
downloaded = { $file } 파일을 다운로드했습니다.
link-copied = 링크를 복사했습니다. 링크를 열면 누구나 이 플레이를 보고 대결할 수 있습니다.
link-needs-own-level = 링크에는 본편 스테이지의 플레이만 담을 수 있습니다. 리플레이를 다운로드해 맵과 함께 보내세요.
link-run-too-long = 플레이가 너무 길어 링크에 담을 수 없습니다. 대신 리플레이를 다운로드하세요.
link-no-run = 이 링크에는 플레이가 담겨 있지 않습니다. # 뒷부분까지 빠짐없이 다시 받으세요.
link-oversized = 게임에서 만들 수 있는 것보다 큰 링크여서 열지 않았습니다. 리플레이 파일을 요청하세요.
link-damaged = 링크가 잘렸거나 손상되었습니다. 전체를 복사하거나 다시 받으세요.
link-unplayable = 이 링크의 플레이를 재생할 수 없습니다: { $cause }.
link-unknown-level = 이 버전의 게임에는 없는 스테이지의 링크입니다.
watched-race = 대결하기
    .help = 이 플레이를 고스트로 띄우고 직접 달립니다.
watched-again = 다시 보기
watched-unfinished = 출구에 닿기 전에 끝납니다.
watched-doubt = 주의: { $warning }.

## Saves that are moved

move-title = 세이브 옮기기
    .help = 브라우저와 컴퓨터 사이에서 옮기거나 사본을 보관합니다.
move-about = 세이브, 최고 기록, 고스트가 모두 파일 하나에 담깁니다.
move-how = 가져오려면 파일을 게임에 끌어다 놓으세요. 기존 내용에 더해질 뿐, 진행 상황은 사라지지 않습니다.
move-export = 내보내기
move-import = 가져오기
export-written = 세이브를 내보냈습니다: { $file }
export-unwritable = { $file } 파일을 쓸 수 없습니다: { $cause }.
import-newer = 더 새로운 버전의 세이브여서 아무것도 가져오지 않았습니다.
import-damaged = 세이브가 손상되어 아무것도 가져오지 않았습니다: { $cause }
import-slot = { $number }번 세이브를 가져왔습니다.
import-left-out = 빈 슬롯이 없어 세이브 { $count }개를 가져오지 못했습니다. 슬롯을 비운 뒤 다시 가져오세요.
import-bests =
    { $count ->
        [0] 경신된 최고 기록은 없습니다.
       *[other] 최고 기록 { $count }개를 가져왔습니다.
    }

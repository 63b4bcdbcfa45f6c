<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Glidery</source>
        <translation>Giới thiệu Glidery</translation>
    </message>
    <message>
        <source>Version: {version}</source>
        <translation>Phiên bản: {version}</translation>
    </message>
    <message>
        <source>A fast, exact and friendly app for the Game of Life, which John Conway devised in 1970.</source>
        <translation>Ứng dụng nhanh, chính xác và dễ dùng cho Trò chơi Sự sống, do John Conway nghĩ ra năm 1970.</translation>
    </message>
    <message>
        <source>The library&apos;s names, cells, discoverers and years are from the Life Lexicon, by Stephen Silver, Dave Greene, David Bell and others (CC BY-SA 3.0). Its descriptions are model-written, and its periods were computed with lifelib.</source>
        <translation>Tên, các ô, người tìm ra và năm của các mẫu trong thư viện lấy từ Life Lexicon của Stephen Silver, Dave Greene, David Bell và những người khác (CC BY-SA 3.0). Phần mô tả do mô hình viết, còn chu kỳ được tính bằng lifelib.</translation>
    </message>
    <message>
        <source>Huge patterns run by Bill Gosper&apos;s algorithm, HashLife. Glidery reads the files of Golly and keeps its keys, but holds none of its code.</source>
        <translation>Các mẫu khổng lồ chạy bằng thuật toán HashLife của Bill Gosper. Glidery đọc tệp của Golly và giữ các phím của nó, nhưng không chứa mã nào của Golly.</translation>
    </message>
    <message>
        <source>Built with Python, NumPy, Numba, LLVM, Pillow, and Qt {version} with PySide6 (LGPL 3).</source>
        <translation>Xây dựng bằng Python, NumPy, Numba, LLVM, Pillow, và Qt {version} cùng PySide6 (LGPL 3).</translation>
    </message>
    <message>
        <source>The Vietnamese text is machine-translated, and no native speaker has checked it.</source>
        <translation>Bản tiếng Việt là bản dịch máy, chưa được người bản ngữ kiểm tra.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Đóng thông báo</translation>
    </message>
</context>
<context>
    <name>Bearings</name>
    <message>
        <source>Cells out of sight</source>
        <translation>Các ô ngoài khung nhìn</translation>
    </message>
    <message>
        <source>Cells about {distance} away. Click to go there.</source>
        <translation>Có ô sống cách đây khoảng {distance} ô. Nhấp để đến đó.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Bản đồ thu nhỏ</translation>
    </message>
    <message>
        <source>The whole pattern. Click or drag to move the view.</source>
        <translation>Toàn bộ mẫu. Nhấp hoặc kéo để dời khung nhìn.</translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message>
        <source>Generations</source>
        <translation>Số thế hệ</translation>
    </message>
    <message>
        <source>Each object moves along its own path.</source>
        <translation>Mỗi vật thể đi theo đường riêng của nó.</translation>
    </message>
    <message>
        <source>Type a number such as 100, 35,328 or 2^20.</source>
        <translation>Hãy gõ một số, ví dụ 100, 35328 hoặc 2^20.</translation>
    </message>
    <message>
        <source>Objects put at generation {start}: {count}.</source>
        <translation>Số vật thể đã đặt vào thế hệ {start}: {count}.</translation>
    </message>
    <message>
        <source>The pattern changed meanwhile, so nothing was put at the start.</source>
        <translation>Mẫu đã thay đổi trong lúc đó, nên không có gì được đặt vào lúc bắt đầu.</translation>
    </message>
    <message>
        <source>The objects were put at generation {start}, but they hit something before they get here.</source>
        <translation>Các vật thể đã được đặt ở thế hệ {start}, nhưng chúng va vào thứ khác trước khi đến đây.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Về ban đầu</translation>
    </message>
    <message>
        <source>Going back to the start…</source>
        <translation>Đang lùi về ban đầu…</translation>
    </message>
    <message>
        <source>The rule has been changed since the start.</source>
        <translation>Luật đã bị đổi kể từ ban đầu.</translation>
    </message>
    <message>
        <source>The selected objects are already there at the start.</source>
        <translation>Các vật thể đã chọn vốn đã có từ lúc bắt đầu.</translation>
    </message>
    <message>
        <source>At the start, these objects would overlap other cells.</source>
        <translation>Lúc bắt đầu, các vật thể này sẽ chồng lên các ô khác.</translation>
    </message>
    <message>
        <source>They would be past the edge of the grid.</source>
        <translation>Chúng sẽ vượt ra ngoài cạnh lưới.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Chu kỳ</translation>
    </message>
    <message>
        <source>Other cells are in the way of every period near that one.</source>
        <translation>Có các ô khác cản trở mọi chu kỳ gần chu kỳ đó.</translation>
    </message>
    <message>
        <source>Looking for a loop…</source>
        <translation>Đang tìm một vòng…</translation>
    </message>
    <message>
        <source>This loop can have a period from {least} to {most}, in steps of {step}.</source>
        <translation>Vòng này có thể có chu kỳ từ {least} đến {most}, mỗi bước {step}.</translation>
    </message>
    <message>
        <source>The nearest that it can reach is {nearest}, and the next is {next}.</source>
        <translation>Chu kỳ gần nhất đạt được là {nearest}, kế đến là {next}.</translation>
    </message>
    <message>
        <source>The nearest that it can reach is {nearest}.</source>
        <translation>Chu kỳ gần nhất đạt được là {nearest}.</translation>
    </message>
    <message>
        <source>The loop now has period {period}.</source>
        <translation>Vòng giờ có chu kỳ {period}.</translation>
    </message>
    <message>
        <source>The loop now has period {period}, the nearest to {wanted} that works.</source>
        <translation>Vòng giờ có chu kỳ {period}, là chu kỳ chạy được gần {wanted} nhất.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Kiểu ô</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Vùng vẽ</translation>
    </message>
</context>
<context>
    <name>Census</name>
    <message>
        <source>Kind of object</source>
        <translation>Loại vật thể</translation>
    </message>
    <message>
        <source>List only one kind of object</source>
        <translation>Chỉ liệt kê một loại vật thể</translation>
    </message>
    <message>
        <source>Keep this list while other tabs are in front</source>
        <translation>Giữ danh sách này khi chuyển sang thẻ khác</translation>
    </message>
    <message>
        <source>Show next</source>
        <translation>Xem tiếp</translation>
    </message>
    <message>
        <source>Add the chosen object to a tab. You can also drag it to a tab&apos;s title or canvas.</source>
        <translation>Thêm vật thể đã chọn vào một thẻ. Bạn cũng có thể kéo nó đến tên thẻ hoặc vào lưới của thẻ đó.</translation>
    </message>
    <message>
        <source>Looking longer at what is active…</source>
        <translation>Đang xem kỹ hơn những gì còn hoạt động…</translation>
    </message>
    <message>
        <source>Move the view to the next object of the chosen row</source>
        <translation>Đưa khung nhìn đến vật thể tiếp theo của hàng đã chọn</translation>
    </message>
    <message>
        <source>Filter: p30, c/4, eater…</source>
        <translation>Lọc: p30, c/4, khối…</translation>
    </message>
    <message>
        <source>Move the view along with the chosen spaceship</source>
        <translation>Cho khung nhìn đi theo con tàu đã chọn</translation>
    </message>
    <message>
        <source>Counting objects…</source>
        <translation>Đang đếm vật thể…</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Các vật thể</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Vật thể</translation>
    </message>
    <message>
        <source>Click a heading to sort by it</source>
        <translation>Nhấp vào tiêu đề cột để sắp xếp theo cột đó</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Số</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>Có bao nhiêu vật thể như vậy</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Số ô</translation>
    </message>
    <message>
        <source>Its cells, in the phase that is shown</source>
        <translation>Số ô của nó, ở pha đang hiển thị</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Khung</translation>
    </message>
    <message>
        <source>Its width and height, in the phase that is shown</source>
        <translation>Chiều rộng và chiều cao của nó, ở pha đang hiển thị</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>How fast it travels. c is one cell a generation.</source>
        <translation>Nó đi nhanh đến đâu. c là một ô mỗi thế hệ.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Chu kỳ</translation>
    </message>
    <message>
        <source>Place in</source>
        <translation>Đặt vào</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>Mở trong thẻ mới</translation>
    </message>
    <message>
        <source>Copy its cells (RLE)</source>
        <translation>Sao chép các ô của nó (RLE)</translation>
    </message>
    <message>
        <source>Copy its catalogue code (apgcode)</source>
        <translation>Sao chép mã danh mục của nó (apgcode)</translation>
    </message>
    <message>
        <source>Copy the table for a spreadsheet (CSV)</source>
        <translation>Sao chép bảng cho bảng tính (CSV)</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sắp xếp theo</translation>
    </message>
    <message>
        <source>A new tab</source>
        <translation>Một thẻ mới</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Đã sao chép.</translation>
    </message>
    <message>
        <source>Generation {generation}. Objects: {count}</source>
        <translation>Thế hệ {generation}. Số vật thể: {count}</translation>
    </message>
    <message>
        <source>Generation {generation}. Objects in the selection: {count}</source>
        <translation>Thế hệ {generation}. Số vật thể trong vùng chọn: {count}</translation>
    </message>
    <message>
        <source>Rows: {listed} of {count}</source>
        <translation>Số hàng: {listed} trên {count}</translation>
    </message>
    <message>
        <source>Rows: {count}</source>
        <translation>Số hàng: {count}</translation>
    </message>
    <message>
        <source>From the tab {name}</source>
        <translation>Từ thẻ {name}</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Đi theo</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Thôi đi theo</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Mọi loại</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Tĩnh vật</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Bộ dao động</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Tàu vũ trụ</translation>
    </message>
    <message>
        <source>Guns and puffers</source>
        <translation>Súng và tàu nhả khói</translation>
    </message>
    <message>
        <source>Still active</source>
        <translation>Vẫn hoạt động</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied with its comments and labels, ready to paste into a forum post.</source>
        <translation>Đã sao chép cùng chú thích và nhãn, sẵn sàng để dán vào bài viết trên diễn đàn.</translation>
    </message>
    <message>
        <source>Could not copy.</source>
        <translation>Không sao chép được.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Đang sao chép…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Bảng nhớ tạm</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>bảng nhớ tạm</translation>
    </message>
    <message>
        <source>There is no text or picture on the clipboard.</source>
        <translation>Bảng nhớ tạm không có văn bản hay hình ảnh nào.</translation>
    </message>
</context>
<context>
    <name>Collisions</name>
    <message>
        <source>Finding collisions…</source>
        <translation>Đang tìm các va chạm…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Đã dừng trước khi xong.</translation>
    </message>
    <message>
        <source>The ship never hits these cells.</source>
        <translation>Con tàu không bao giờ va vào các ô này.</translation>
    </message>
    <message>
        <source>Paste or select a spaceship, such as a glider, and choose Pattern &gt; Browse collisions. Each way in which it can hit the other cells is listed here.</source>
        <translation>Hãy dán hoặc chọn một con tàu, chẳng hạn tàu lượn, rồi chọn Mẫu &gt; Duyệt các va chạm. Mọi cách nó có thể va vào các ô khác sẽ được liệt kê ở đây.</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Các kết quả</translation>
    </message>
    <message>
        <source>Filter: block, eater</source>
        <translation>Lọc: block, eater</translation>
    </message>
    <message>
        <source>Which outcomes to list</source>
        <translation>Những kết quả cần liệt kê</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>Mọi kết quả</translation>
    </message>
    <message>
        <source>Nothing left</source>
        <translation>Không còn gì</translation>
    </message>
    <message>
        <source>The target survives</source>
        <translation>Mục tiêu còn nguyên</translation>
    </message>
    <message>
        <source>What the ship is aimed at</source>
        <translation>Thứ mà con tàu nhắm tới</translation>
    </message>
    <message>
        <source>Against everything</source>
        <translation>Với mọi thứ</translation>
    </message>
    <message>
        <source>Against the cells in sight</source>
        <translation>Với các ô trong khung nhìn</translation>
    </message>
    <message>
        <source>Against the selection</source>
        <translation>Với vùng chọn</translation>
    </message>
    <message>
        <source>From all directions</source>
        <translation>Từ mọi hướng</translation>
    </message>
    <message>
        <source>Also try the ship turned and flipped, from the other sides</source>
        <translation>Thử cả con tàu đã xoay và lật, từ các phía khác</translation>
    </message>
    <message>
        <source>List only outcomes that have these objects, such as: block, glider, xs4_33</source>
        <translation>Chỉ liệt kê các kết quả có những vật này, chẳng hạn: block, glider, xs4_33</translation>
    </message>
    <message>
        <source>Previous way to get this outcome  (Left)</source>
        <translation>Cách trước đó cho kết quả này  (Trái)</translation>
    </message>
    <message>
        <source>Next way to get this outcome  (Right)</source>
        <translation>Cách tiếp theo cho kết quả này  (Phải)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Đặt vào</translation>
    </message>
    <message>
        <source>Place the ship where it is  (Enter)</source>
        <translation>Đặt con tàu tại đây  (Enter)</translation>
    </message>
    <message>
        <source>Collisions: {found}. Outcomes: {outcomes}.</source>
        <translation>Va chạm: {found}. Kết quả: {outcomes}.</translation>
    </message>
    <message>
        <source>Collisions: {listed} of {found}. Outcomes: {outcomes}.</source>
        <translation>Va chạm: {listed} trong {found}. Kết quả: {outcomes}.</translation>
    </message>
    <message>
        <source>Does not settle</source>
        <translation>Không ổn định</translation>
    </message>
    <message>
        <source>Nothing stays behind</source>
        <translation>Không có gì ở lại</translation>
    </message>
    <message>
        <source>Flies away: {ships}</source>
        <translation>Bay đi: {ships}</translation>
    </message>
    <message>
        <source>Lasts {count} generations</source>
        <translation>Kéo dài {count} thế hệ</translation>
    </message>
    <message>
        <source>Active after {count} generations</source>
        <translation>Vẫn hoạt động sau {count} thế hệ</translation>
    </message>
    <message>
        <source>{count} ways</source>
        <translation>{count} cách</translation>
    </message>
    <message>
        <source>Way {number} of {count}: {arrow} lane {lane}</source>
        <translation>Cách {number} trong {count}: {arrow} làn {lane}</translation>
    </message>
    <message>
        <source>Hits at {hit}, settled at {end}</source>
        <translation>Va chạm ở {hit}, ổn định ở {end}</translation>
    </message>
    <message>
        <source>Hits at {hit}, still active at {end}</source>
        <translation>Va chạm ở {hit}, vẫn hoạt động ở {end}</translation>
    </message>
    <message>
        <source>The ship is tried arriving at generations {first} to {last}.</source>
        <translation>Con tàu được thử cho đến nơi ở các thế hệ từ {first} đến {last}.</translation>
    </message>
    <message>
        <source>Only the first {count} collisions are tried.</source>
        <translation>Chỉ thử {count} va chạm đầu tiên.</translation>
    </message>
    <message>
        <source>The grid&apos;s edges are ignored.</source>
        <translation>Các mép của lưới được bỏ qua.</translation>
    </message>
    <message>
        <source>Select the target first. Then paste the ship, and do not place it yet.</source>
        <translation>Hãy chọn mục tiêu trước. Sau đó dán con tàu, nhưng chưa đặt nó xuống.</translation>
    </message>
    <message>
        <source>There are too many cells in sight. Zoom in, or select a target of up to {count}.</source>
        <translation>Có quá nhiều ô trong khung nhìn. Hãy phóng to, hoặc chọn mục tiêu có tối đa {count} ô.</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Colours of the rule</source>
        <translation>Màu của luật</translation>
    </message>
    <message>
        <source>These apply wherever {rule} is shown.</source>
        <translation>Các màu này được dùng ở mọi nơi hiện {rule}.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Đổi…</translation>
    </message>
    <message>
        <source>Choose the selected states&apos; colour</source>
        <translation>Chọn màu cho các trạng thái đã chọn</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Pha màu</translation>
    </message>
    <message>
        <source>Fade from the first selected state to the last</source>
        <translation>Chuyển màu dần từ trạng thái đầu đến trạng thái cuối đã chọn</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Về ban đầu</translation>
    </message>
    <message>
        <source>Give the selected states the rule&apos;s own colours</source>
        <translation>Trả lại màu gốc của luật cho các trạng thái đã chọn</translation>
    </message>
</context>
<context>
    <name>CommandFinder</name>
    <message>
        <source>Find a command</source>
        <translation>Tìm lệnh</translation>
    </message>
    <message>
        <source>What do you want to do? Try “gif” or “speed”</source>
        <translation>Bạn muốn làm gì? Hãy thử “gif” hoặc “tốc độ”</translation>
    </message>
    <message>
        <source>“{title}” cannot be used just now.</source>
        <translation>Hiện không thể dùng “{title}”.</translation>
    </message>
    <message>
        <source>↑ ↓ to choose  ·  Enter to run  ·  Esc to close</source>
        <translation>↑ ↓ để chọn  ·  Enter để chạy  ·  Esc để đóng</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source> or </source>
        <translation> hoặc </translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Các lệnh</translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation>Gõ tên lệnh hoặc phím</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Không có lệnh nào khớp.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Go to the nearest cells out of sight</source>
        <translation>Đến các ô gần nhất ngoài khung nhìn</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Bản đồ thu nhỏ</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cắt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>Dán tại chỗ cũ</translation>
    </message>
    <message>
        <source>Paste to the selection</source>
        <translation>Dán vào vùng chọn</translation>
    </message>
    <message>
        <source>Paste at an offset…</source>
        <translation>Dán lệch một đoạn…</translation>
    </message>
    <message>
        <source>While pasting</source>
        <translation>Khi đang dán</translation>
    </message>
    <message>
        <source>Place a copy and keep pasting</source>
        <translation>Đặt một bản sao rồi dán tiếp</translation>
    </message>
    <message>
        <source>Cancel the paste</source>
        <translation>Hủy việc dán</translation>
    </message>
    <message>
        <source>Preview the future</source>
        <translation>Xem trước tương lai</translation>
    </message>
    <message>
        <source>Copy for a forum</source>
        <translation>Sao chép cho diễn đàn</translation>
    </message>
    <message>
        <source>Place the paste</source>
        <translation>Đặt phần đang dán</translation>
    </message>
    <message>
        <source>Delete the selected cells</source>
        <translation>Xóa các ô đã chọn</translation>
    </message>
    <message>
        <source>Delete all but the selection</source>
        <translation>Xóa tất cả trừ vùng chọn</translation>
    </message>
    <message>
        <source>Advance all but the selection</source>
        <translation>Cho tất cả tiến lên trừ vùng chọn</translation>
    </message>
    <message>
        <source>Swap live and dead cells</source>
        <translation>Đảo ô sống và ô chết</translation>
    </message>
    <message>
        <source>Repeat in rows and columns…</source>
        <translation>Lặp theo hàng và cột…</translation>
    </message>
    <message>
        <source>Mark the live cells</source>
        <translation>Đánh dấu các ô sống</translation>
    </message>
    <message>
        <source>Remove the marks</source>
        <translation>Bỏ các dấu</translation>
    </message>
    <message>
        <source>Clear the trails</source>
        <translation>Xóa các vệt</translation>
    </message>
    <message>
        <source>Replace a state…</source>
        <translation>Thay một trạng thái…</translation>
    </message>
    <message>
        <source>Next paste mode</source>
        <translation>Kiểu dán tiếp theo</translation>
    </message>
    <message>
        <source>Edit the comments</source>
        <translation>Sửa ghi chú</translation>
    </message>
    <message>
        <source>Draw with the keyboard</source>
        <translation>Vẽ bằng bàn phím</translation>
    </message>
    <message>
        <source>Type text as cells…</source>
        <translation>Gõ chữ thành ô…</translation>
    </message>
    <message>
        <source>Draw in the next state</source>
        <translation>Vẽ bằng trạng thái kế tiếp</translation>
    </message>
    <message>
        <source>Choose the state to draw in…</source>
        <translation>Chọn trạng thái để vẽ…</translation>
    </message>
    <message>
        <source>Draw filled shapes</source>
        <translation>Vẽ hình đặc</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Cọ lớn hơn</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Cọ nhỏ hơn</translation>
    </message>
    <message>
        <source>Export a picture or a film…</source>
        <translation>Xuất ảnh hoặc phim…</translation>
    </message>
    <message>
        <source>Copy as an image</source>
        <translation>Sao chép thành ảnh</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>Thẻ mới</translation>
    </message>
    <message>
        <source>New random soup</source>
        <translation>Súp ngẫu nhiên mới</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Mở…</translation>
    </message>
    <message>
        <source>Open the clipboard as a pattern</source>
        <translation>Mở bảng nhớ tạm thành một mẫu</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lưu thành…</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Thẻ sau</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Thẻ trước</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Đóng thẻ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Tìm lệnh…</translation>
    </message>
    <message>
        <source>Run until settled</source>
        <translation>Chạy đến khi ổn định</translation>
    </message>
    <message>
        <source>Follow the ship</source>
        <translation>Đi theo con tàu</translation>
    </message>
    <message>
        <source>Identify the pattern</source>
        <translation>Nhận dạng mẫu</translation>
    </message>
    <message>
        <source>Identify the selection</source>
        <translation>Nhận dạng vùng chọn</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Nhận dạng</translation>
    </message>
    <message>
        <source>Identify the object under the pointer</source>
        <translation>Nhận dạng vật thể dưới con trỏ</translation>
    </message>
    <message>
        <source>Census: count the objects</source>
        <translation>Kiểm kê: đếm các vật thể</translation>
    </message>
    <message>
        <source>Population graph</source>
        <translation>Đồ thị dân số</translation>
    </message>
    <message>
        <source>Logarithmic graph</source>
        <translation>Đồ thị lôgarit</translation>
    </message>
    <message>
        <source>Save the population as CSV…</source>
        <translation>Lưu dân số thành CSV…</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Học các luật</translation>
    </message>
    <message>
        <source>Neighbour counts</source>
        <translation>Số ô lân cận</translation>
    </message>
    <message>
        <source>Coming births and deaths</source>
        <translation>Các ô sắp sinh và sắp chết</translation>
    </message>
    <message>
        <source>Names under the pointer</source>
        <translation>Tên vật thể dưới con trỏ</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Tìm trong thư viện</translation>
    </message>
    <message>
        <source>Show the chosen pattern</source>
        <translation>Hiện mẫu đã chọn</translation>
    </message>
    <message>
        <source>Open the chosen pattern in a new tab</source>
        <translation>Mở mẫu đã chọn trong thẻ mới</translation>
    </message>
    <message>
        <source>Place the chosen pattern</source>
        <translation>Đặt mẫu đã chọn</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Thêm thư mục…</translation>
    </message>
    <message>
        <source>Stop listing this folder</source>
        <translation>Thôi liệt kê thư mục này</translation>
    </message>
    <message>
        <source>Take a short tour</source>
        <translation>Tham quan ngắn</translation>
    </message>
    <message>
        <source>Next step of the tour</source>
        <translation>Bước tiếp theo của chuyến tham quan</translation>
    </message>
    <message>
        <source>Previous step of the tour</source>
        <translation>Bước trước của chuyến tham quan</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>Present this tab</source>
        <translation>Trình chiếu thẻ này</translation>
    </message>
    <message>
        <source>Present the library&apos;s list</source>
        <translation>Trình chiếu danh sách của thư viện</translation>
    </message>
    <message>
        <source>Next pattern</source>
        <translation>Mẫu tiếp theo</translation>
    </message>
    <message>
        <source>Previous pattern</source>
        <translation>Mẫu trước</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dừng trình chiếu</translation>
    </message>
    <message>
        <source>Save to the library…</source>
        <translation>Lưu vào thư viện…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Tùy chọn…</translation>
    </message>
    <message>
        <source>Open a recent file</source>
        <translation>Mở tệp gần đây</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Xóa danh sách này</translation>
    </message>
    <message>
        <source>Rule…</source>
        <translation>Luật…</translation>
    </message>
    <message>
        <source>Convert among plain, History and Super</source>
        <translation>Chuyển giữa dạng thường, History và Super</translation>
    </message>
    <message>
        <source>Convert to plain cells</source>
        <translation>Chuyển sang ô thường</translation>
    </message>
    <message>
        <source>Convert to History, which keeps trails</source>
        <translation>Chuyển sang History, có giữ vệt</translation>
    </message>
    <message>
        <source>Convert to Super, which keeps colours too</source>
        <translation>Chuyển sang Super, có giữ cả màu</translation>
    </message>
    <message>
        <source>Convert to Investigator</source>
        <translation>Chuyển sang Investigator</translation>
    </message>
    <message>
        <source>Colours of the rule…</source>
        <translation>Màu của luật…</translation>
    </message>
    <message>
        <source>Show my rule files</source>
        <translation>Mở thư mục tệp luật của tôi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Chạy hoặc tạm dừng</translation>
    </message>
    <message>
        <source>Next generation</source>
        <translation>Thế hệ tiếp theo</translation>
    </message>
    <message>
        <source>Next leap</source>
        <translation>Bước nhảy tiếp theo</translation>
    </message>
    <message>
        <source>Stop or cancel</source>
        <translation>Dừng hoặc hủy</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Lùi một bước</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Chạy ngược</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Về ban đầu</translation>
    </message>
    <message>
        <source>Go to generation…</source>
        <translation>Đến thế hệ…</translation>
    </message>
    <message>
        <source>Make this the start</source>
        <translation>Lấy đây làm ban đầu</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Nhanh hơn</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Chậm hơn</translation>
    </message>
    <message>
        <source>Set the size of a leap…</source>
        <translation>Đặt cỡ bước nhảy…</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>Nhích sang trái</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>Nhích sang phải</translation>
    </message>
    <message>
        <source>Nudge up</source>
        <translation>Nhích lên</translation>
    </message>
    <message>
        <source>Nudge down</source>
        <translation>Nhích xuống</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Bỏ chọn</translation>
    </message>
    <message>
        <source>Shrink to the live cells</source>
        <translation>Thu gọn vừa các ô sống</translation>
    </message>
    <message>
        <source>Move the outline left</source>
        <translation>Dời khung chọn sang trái</translation>
    </message>
    <message>
        <source>Move the outline right</source>
        <translation>Dời khung chọn sang phải</translation>
    </message>
    <message>
        <source>Move the outline up</source>
        <translation>Dời khung chọn lên</translation>
    </message>
    <message>
        <source>Move the outline down</source>
        <translation>Dời khung chọn xuống</translation>
    </message>
    <message>
        <source>Make the outline narrower</source>
        <translation>Thu hẹp khung chọn</translation>
    </message>
    <message>
        <source>Make the outline wider</source>
        <translation>Nới rộng khung chọn</translation>
    </message>
    <message>
        <source>Make the outline shorter</source>
        <translation>Giảm chiều cao khung chọn</translation>
    </message>
    <message>
        <source>Make the outline taller</source>
        <translation>Tăng chiều cao khung chọn</translation>
    </message>
    <message>
        <source>Show the right-click menu</source>
        <translation>Hiện trình đơn chuột phải</translation>
    </message>
    <message>
        <source>Fit the selection</source>
        <translation>Xem vừa vùng chọn</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Lật trái phải</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Lật trên dưới</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>Xoay theo chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>Xoay ngược chiều kim đồng hồ</translation>
    </message>
    <message>
        <source>Move by an offset…</source>
        <translation>Dời một đoạn…</translation>
    </message>
    <message>
        <source>Move to a position…</source>
        <translation>Dời đến vị trí…</translation>
    </message>
    <message>
        <source>Advance one generation</source>
        <translation>Tiến một thế hệ</translation>
    </message>
    <message>
        <source>Rewind one generation</source>
        <translation>Lùi một thế hệ</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Điền ngẫu nhiên</translation>
    </message>
    <message>
        <source>Random fill with options…</source>
        <translation>Điền ngẫu nhiên có tùy chọn…</translation>
    </message>
    <message>
        <source>Undo all of these</source>
        <translation>Hoàn tác tất cả các bước này</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Xóa tất cả</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Lịch sử hoàn tác</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Di chuyển khung nhìn</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Phóng to</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Thu nhỏ</translation>
    </message>
    <message>
        <source>Go to the centre (0, 0)</source>
        <translation>Về tâm (0, 0)</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Cuộn sang trái</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Cuộn sang phải</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Cuộn lên</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Cuộn xuống</translation>
    </message>
    <message>
        <source>Fit the pattern</source>
        <translation>Xem vừa mẫu</translation>
    </message>
    <message>
        <source>Keep the pattern in view</source>
        <translation>Luôn giữ mẫu trong tầm nhìn</translation>
    </message>
    <message>
        <source>Hexagons and triangles, in their rules</source>
        <translation>Ô lục giác và tam giác, trong các luật của chúng</translation>
    </message>
    <message>
        <source>Icons inside cells</source>
        <translation>Biểu tượng trong ô</translation>
    </message>
    <message>
        <source>Arrows and rings that point out far cells</source>
        <translation>Mũi tên và vòng tròn chỉ các ô ở xa</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Lưới</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>Bảng tiếp theo</translation>
    </message>
    <message>
        <source>Reopen closed tab</source>
        <translation>Mở lại thẻ đã đóng</translation>
    </message>
    <message>
        <source>Recently closed tabs…</source>
        <translation>Các thẻ vừa đóng…</translation>
    </message>
    <message>
        <source>Run a script…</source>
        <translation>Chạy tập lệnh…</translation>
    </message>
    <message>
        <source>Run the clipboard as a script</source>
        <translation>Chạy tập lệnh trong bảng nhớ tạm</translation>
    </message>
    <message>
        <source>Run the last script again</source>
        <translation>Chạy lại tập lệnh vừa rồi</translation>
    </message>
    <message>
        <source>Stop the script</source>
        <translation>Dừng tập lệnh</translation>
    </message>
    <message>
        <source>Show the folder of my scripts</source>
        <translation>Mở thư mục tập lệnh của tôi</translation>
    </message>
    <message>
        <source>Go to a coordinate…</source>
        <translation>Đến tọa độ…</translation>
    </message>
    <message>
        <source>Browse collisions</source>
        <translation>Duyệt các va chạm</translation>
    </message>
    <message>
        <source>Snap parts to signals</source>
        <translation>Hút linh kiện vào tín hiệu</translation>
    </message>
    <message>
        <source>Set a loop&apos;s period…</source>
        <translation>Đặt chu kỳ của vòng…</translation>
    </message>
    <message>
        <source>Advance by…</source>
        <translation>Tiến lên một số thế hệ…</translation>
    </message>
    <message>
        <source>Rewind by…</source>
        <translation>Lùi lại một số thế hệ…</translation>
    </message>
    <message>
        <source>Put this at the start</source>
        <translation>Đặt phần này vào ban đầu</translation>
    </message>
    <message>
        <source>Compare tabs</source>
        <translation>So sánh các thẻ</translation>
    </message>
    <message>
        <source>Duplicate the tab</source>
        <translation>Nhân đôi thẻ</translation>
    </message>
    <message>
        <source>Two tabs side by side</source>
        <translation>Hai thẻ cạnh nhau</translation>
    </message>
    <message>
        <source>Differences between two tabs</source>
        <translation>Khác biệt giữa hai thẻ</translation>
    </message>
    <message>
        <source>Move and zoom together</source>
        <translation>Di chuyển và thu phóng cùng nhau</translation>
    </message>
    <message>
        <source>Run together</source>
        <translation>Chạy cùng nhau</translation>
    </message>
    <message>
        <source>Line up their top-left corners</source>
        <translation>Căn theo góc trên bên trái</translation>
    </message>
    <message>
        <source>Go to the next difference</source>
        <translation>Đến khác biệt tiếp theo</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Thôi so sánh</translation>
    </message>
    <message>
        <source>Search soups…</source>
        <translation>Tìm trong các súp…</translation>
    </message>
    <message>
        <source>Pause or resume the search</source>
        <translation>Tạm dừng hoặc tiếp tục tìm</translation>
    </message>
    <message>
        <source>Show the search</source>
        <translation>Hiện cuộc tìm kiếm</translation>
    </message>
    <message>
        <source>Open a saved search…</source>
        <translation>Mở cuộc tìm kiếm đã lưu…</translation>
    </message>
    <message>
        <source>Paths of spaceships</source>
        <translation>Đường bay của tàu vũ trụ</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>Kiểu ô…</translation>
    </message>
    <message>
        <source>Next look</source>
        <translation>Kiểu ô tiếp theo</translation>
    </message>
    <message>
        <source>Labels and arrows</source>
        <translation>Nhãn và mũi tên</translation>
    </message>
    <message>
        <source>Delete the selected label or arrow</source>
        <translation>Xóa nhãn hoặc mũi tên đang chọn</translation>
    </message>
    <message>
        <source>Shows and waypoints</source>
        <translation>Màn diễn và điểm mốc</translation>
    </message>
    <message>
        <source>Resume the show</source>
        <translation>Tiếp tục màn diễn</translation>
    </message>
    <message>
        <source>Play the show from its start</source>
        <translation>Phát màn diễn từ đầu</translation>
    </message>
    <message>
        <source>Next point of interest</source>
        <translation>Điểm đáng xem tiếp theo</translation>
    </message>
    <message>
        <source>Previous point of interest</source>
        <translation>Điểm đáng xem trước đó</translation>
    </message>
    <message>
        <source>Add this view as a waypoint…</source>
        <translation>Thêm khung nhìn này làm điểm mốc…</translation>
    </message>
    <message>
        <source>Next waypoint</source>
        <translation>Điểm mốc tiếp theo</translation>
    </message>
    <message>
        <source>Previous waypoint</source>
        <translation>Điểm mốc trước đó</translation>
    </message>
    <message>
        <source>Change the caption…</source>
        <translation>Đổi phụ đề…</translation>
    </message>
    <message>
        <source>Move the waypoint…</source>
        <translation>Dời điểm mốc…</translation>
    </message>
    <message>
        <source>Remove the waypoint</source>
        <translation>Xóa điểm mốc</translation>
    </message>
    <message>
        <source>Weld into a still life</source>
        <translation>Hàn thành tĩnh vật</translation>
    </message>
    <message>
        <source>Find a parent</source>
        <translation>Tìm mẫu cha</translation>
    </message>
    <message>
        <source>Find an oscillator</source>
        <translation>Tìm bộ dao động</translation>
    </message>
    <message>
        <source>Find a spaceship</source>
        <translation>Tìm tàu vũ trụ</translation>
    </message>
    <message>
        <source>Find catalysts</source>
        <translation>Tìm vật xúc tác</translation>
    </message>
    <message>
        <source>Place the answer</source>
        <translation>Đặt lời giải vào</translation>
    </message>
    <message>
        <source>Dismiss the answer</source>
        <translation>Bỏ lời giải</translation>
    </message>
    <message>
        <source>Add to the catalysts</source>
        <translation>Thêm vào bộ xúc tác</translation>
    </message>
    <message>
        <source>Say if a held catalyst survives</source>
        <translation>Báo vật xúc tác đang cầm có sống sót không</translation>
    </message>
</context>
<context>
    <name>Comments</name>
    <message>
        <source>Comments</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Phần</translation>
    </message>
    <message>
        <source>Part of the comments</source>
        <translation>Phần của chú thích</translation>
    </message>
    <message>
        <source>These comments are long, so they are shown a part at a time</source>
        <translation>Chú thích này dài nên được hiện từng phần một</translation>
    </message>
    <message>
        <source>Notes about this pattern. They are saved with it.</source>
        <translation>Ghi chú về mẫu này, được lưu cùng với mẫu.</translation>
    </message>
    <message>
        <source>of {count}</source>
        <translation>trên {count}</translation>
    </message>
    <message>
        <source>This paste was not made: type it at generation {start}, or use PASTET.</source>
        <translation>Lệnh dán này chưa được thực hiện: hãy gõ nó ở thế hệ {start}, hoặc dùng PASTET.</translation>
    </message>
</context>
<context>
    <name>Comparing</name>
    <message>
        <source>The tab to compare with</source>
        <translation>Thẻ để so sánh</translation>
    </message>
    <message>
        <source>With</source>
        <translation>So với</translation>
    </message>
    <message>
        <source>{count} only here</source>
        <translation>{count} chỉ có ở đây</translation>
    </message>
    <message>
        <source>{count} only there</source>
        <translation>{count} chỉ có ở kia</translation>
    </message>
    <message>
        <source>{count} in another state</source>
        <translation>{count} ở trạng thái khác</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Không có khác biệt.</translation>
    </message>
    <message>
        <source>The other is at generation {count}.</source>
        <translation>Thẻ kia đang ở thế hệ {count}.</translation>
    </message>
    <message>
        <source>Duplicating the tab…</source>
        <translation>Đang nhân đôi thẻ…</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>Bản sao của {name}</translation>
    </message>
    <message>
        <source>The other tab</source>
        <translation>Thẻ kia</translation>
    </message>
    <message>
        <source>{name}: generation {generation}, population {population}</source>
        <translation>{name}: thế hệ {generation}, dân số {population}</translation>
    </message>
    <message>
        <source>Could not compare the tabs.</source>
        <translation>Không so sánh được hai thẻ.</translation>
    </message>
    <message>
        <source>Bringing {name} to generation {generation}…</source>
        <translation>Đang đưa {name} đến thế hệ {generation}…</translation>
    </message>
    <message>
        <source>Stopped. The two tabs no longer run together.</source>
        <translation>Đã dừng. Hai thẻ không còn chạy cùng nhau.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Python to run</source>
        <translation>Mã Python để chạy</translation>
    </message>
    <message>
        <source>Try  universe.population</source>
        <translation>Hãy thử  universe.population</translation>
    </message>
    <message>
        <source>What the console and scripts have printed</source>
        <translation>Những gì bảng lệnh và tập lệnh đã in ra</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Đã dừng.</translation>
    </message>
    <message>
        <source>The console has started afresh, without its variables.</source>
        <translation>Bảng lệnh đã khởi động lại và mất các biến.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>A small, lopsided rotor that turns over inside a thick frame.</source>
        <translation>Một lõi quay nhỏ, lệch, lật qua lại trong một khung dày.</translation>
    </message>
    <message>
        <source>Only three of its cells ever change, lighting up one after another.</source>
        <translation>Chỉ có ba ô thay đổi, lần lượt sáng lên.</translation>
    </message>
    <message>
        <source>A symmetric frame around a few cells that count to four.</source>
        <translation>Một khung đối xứng bao quanh vài ô đang đếm đến bốn.</translation>
    </message>
    <message>
        <source>Its shape spells its period, five, in binary.</source>
        <translation>Hình dạng của nó viết chu kỳ của chính nó, số năm, theo hệ nhị phân.</translation>
    </message>
    <message>
        <source>Two switch engines that clean up each other&apos;s exhaust, and so fly with nothing left behind.</source>
        <translation>Hai switch engine dọn khói cho nhau, nên bay mà không để lại gì.</translation>
    </message>
    <message>
        <source>A flat, lopsided ship of only 25 cells that moves one cell in three generations.</source>
        <translation>Một con tàu dẹt, lệch, chỉ 25 ô, đi một ô sau ba thế hệ.</translation>
    </message>
    <message>
        <source>A large, feathery ship, the first one known at its speed.</source>
        <translation>Một con tàu lớn như lông vũ, con tàu đầu tiên được biết ở tốc độ này.</translation>
    </message>
    <message>
        <source>A compact ship that gains two cells in every five generations.</source>
        <translation>Một con tàu gọn, cứ năm thế hệ tiến được hai ô.</translation>
    </message>
    <message>
        <source>Four boats in a ring, with cells that flicker between them.</source>
        <translation>Bốn chiếc thuyền xếp vòng, với các ô nhấp nháy ở giữa.</translation>
    </message>
    <message>
        <source>A symmetric ship, the first one known at its speed.</source>
        <translation>Một con tàu đối xứng, con tàu đầu tiên được biết ở tốc độ này.</translation>
    </message>
    <message>
        <source>Still lifes that turn a middleweight or lightweight spaceship into a glider.</source>
        <translation>Các tĩnh vật biến tàu hạng trung hoặc hạng nhẹ thành tàu lượn.</translation>
    </message>
    <message>
        <source>A slender V of 58 cells that creeps along the diagonal.</source>
        <translation>Một chữ V mảnh gồm 58 ô, bò theo đường chéo.</translation>
    </message>
    <message>
        <source>Only 60 cells, yet it takes 312 generations to come round.</source>
        <translation>Chỉ 60 ô, vậy mà cần 312 thế hệ mới trở lại như cũ.</translation>
    </message>
    <message>
        <source>A broad, symmetric ship of 60 cells.</source>
        <translation>Một con tàu rộng, đối xứng, gồm 60 ô.</translation>
    </message>
    <message>
        <source>A slow diagonal ship of 67 cells.</source>
        <translation>Một con tàu chéo chậm gồm 67 ô.</translation>
    </message>
    <message>
        <source>An eater for tight corners, which takes gliders from two directions.</source>
        <translation>Bộ nuốt cho góc hẹp, nhận tàu lượn từ hai hướng.</translation>
    </message>
    <message>
        <source>A slow diagonal ship of 86 cells.</source>
        <translation>Một con tàu chéo chậm gồm 86 ô.</translation>
    </message>
    <message>
        <source>A round, highly symmetric oscillator that breathes in and out.</source>
        <translation>Một bộ dao động tròn, rất đối xứng, phập phồng như đang thở.</translation>
    </message>
    <message>
        <source>A long-running reaction that four corner blocks keep in bounds.</source>
        <translation>Một phản ứng kéo dài, được bốn khối ở góc giữ trong giới hạn.</translation>
    </message>
    <message>
        <source>Four arms that swirl about an empty centre.</source>
        <translation>Bốn cánh tay xoáy quanh một tâm rỗng.</translation>
    </message>
    <message>
        <source>Two small rotors side by side in one frame.</source>
        <translation>Hai lõi quay nhỏ cạnh nhau trong một khung.</translation>
    </message>
    <message>
        <source>Two small halves that twist about each other.</source>
        <translation>Hai nửa nhỏ xoắn quanh nhau.</translation>
    </message>
    <message>
        <source>A tiny seed that grows huge</source>
        <translation>Hạt nhỏ lớn thành khổng lồ</translation>
    </message>
    <message>
        <source>Seven cells that grow for over five thousand generations and send out 13 gliders.</source>
        <translation>Bảy ô phát triển suốt hơn năm nghìn thế hệ và phóng ra 13 tàu lượn.</translation>
    </message>
    <message>
        <source>Two corners of three cells, each of which keeps the other from filling in.</source>
        <translation>Hai góc ba ô, góc này giữ cho góc kia không bị lấp đầy.</translation>
    </message>
    <message>
        <source>Two small rotors in a slanted frame, with the uncommon period of seven.</source>
        <translation>Hai lõi quay nhỏ trong một khung nghiêng, với chu kỳ bảy ít gặp.</translation>
    </message>
    <message>
        <source>A compact gun whose eaters and blocks tame one explosive reaction.</source>
        <translation>Một khẩu súng gọn, có các bộ nuốt và khối thuần hóa một phản ứng bùng nổ.</translation>
    </message>
    <message>
        <source>It looks as if it should be symmetric, but is not quite.</source>
        <translation>Trông như phải đối xứng, nhưng lại không hẳn.</translation>
    </message>
    <message>
        <source>A gun with two barrels that fire in turn, one glider every 52 generations.</source>
        <translation>Súng hai nòng bắn luân phiên, mỗi 52 thế hệ một tàu lượn.</translation>
    </message>
    <message>
        <source>A shape that turns up in most soups. It surges forwards, then leaves three blocks, a ship and two gliders.</source>
        <translation>Một hình có trong hầu hết các súp. Nó lao tới, rồi để lại ba khối, một ship và hai tàu lượn.</translation>
    </message>
    <message>
        <source>A small, lopsided ship as fast as a glider.</source>
        <translation>Một con tàu nhỏ, lệch, nhanh bằng tàu lượn.</translation>
    </message>
    <message>
        <source>A ship that throws gliders out behind it as it flies.</source>
        <translation>Một con tàu vừa bay vừa ném tàu lượn ra sau.</translation>
    </message>
    <message>
        <source>A diagonal fuse that burns at the speed of light and leaves debris behind.</source>
        <translation>Một dây cháy chéo, cháy với tốc độ ánh sáng và để lại mảnh vụn.</translation>
    </message>
    <message>
        <source>A loaf that is pushed to and fro between two caterers.</source>
        <translation>Một ổ bánh bị đẩy qua lại giữa hai caterer.</translation>
    </message>
    <message>
        <source>Four loaves in two pairs, a group that soups often leave.</source>
        <translation>Bốn ổ bánh thành hai cặp, một nhóm mà súp hay để lại.</translation>
    </message>
    <message>
        <source>A tub made one step longer.</source>
        <translation>Một cái chậu dài thêm một nấc.</translation>
    </message>
    <message>
        <source>Two blocks, corner to corner, whose inner cells blink.</source>
        <translation>Hai khối chạm góc nhau, các ô bên trong nhấp nháy.</translation>
    </message>
    <message>
        <source>A ring of six cells. Only the block is more common.</source>
        <translation>Một vòng sáu ô. Chỉ có khối là phổ biến hơn.</translation>
    </message>
    <message>
        <source>A beehive that holds an unstable bracket steady.</source>
        <translation>Một tổ ong giữ yên một cái ngoặc vốn không ổn định.</translation>
    </message>
    <message>
        <source>A beehive with a hook on one side.</source>
        <translation>Một tổ ong có móc ở một bên.</translation>
    </message>
    <message>
        <source>Four copies of one reaction, with a rare prime period.</source>
        <translation>Bốn bản sao của một phản ứng, với chu kỳ nguyên tố hiếm gặp.</translation>
    </message>
    <message>
        <source>A large, square arrangement that repeats after 51 generations.</source>
        <translation>Một cách sắp xếp lớn, hình vuông, lặp lại sau 51 thế hệ.</translation>
    </message>
    <message>
        <source>Two key shapes, tip to tip, that keep each other going.</source>
        <translation>Hai hình chìa khóa chạm đầu, giữ cho nhau hoạt động.</translation>
    </message>
    <message>
        <source>Two blocks, one cell apart. Each would be stable alone.</source>
        <translation>Hai khối cách nhau một ô. Mỗi khối tự nó cũng ổn định.</translation>
    </message>
    <message>
        <source>Two loaves that touch: half of a bakery.</source>
        <translation>Hai ổ bánh chạm nhau: một nửa của bakery.</translation>
    </message>
    <message>
        <source>Two ponds joined at a corner.</source>
        <translation>Hai cái ao nối nhau ở góc.</translation>
    </message>
    <message>
        <source>A large diagonal ship whose front looks like a pair of gliders.</source>
        <translation>Một con tàu chéo lớn, phần đầu trông như một cặp tàu lượn.</translation>
    </message>
    <message>
        <source>Fourteen cells in the shape of a fat letter S.</source>
        <translation>Mười bốn ô hình chữ S mập.</translation>
    </message>
    <message>
        <source>The shortest barber&apos;s pole: a diagonal flicker between two fixed ends.</source>
        <translation>Cột barber ngắn nhất: một vệt nhấp nháy chéo giữa hai đầu cố định.</translation>
    </message>
    <message>
        <source>Two eaters that gnaw for ever at what lies between them.</source>
        <translation>Hai bộ nuốt gặm mãi thứ nằm giữa chúng.</translation>
    </message>
    <message>
        <source>Flips back and forth</source>
        <translation>Lật qua lật lại</translation>
    </message>
    <message>
        <source>Three cells in a row that turn a quarter at each step. The smallest oscillator, and the most common.</source>
        <translation>Ba ô thẳng hàng, mỗi bước xoay một phần tư vòng. Bộ dao động nhỏ nhất và phổ biến nhất.</translation>
    </message>
    <message>
        <source>A row of blinkers that burns away from one end.</source>
        <translation>Một hàng đèn nháy cháy dần từ một đầu.</translation>
    </message>
    <message>
        <source>Three ships in formation that lay a line of blinkers.</source>
        <translation>Ba con tàu bay theo đội hình, rải một hàng đèn nháy.</translation>
    </message>
    <message>
        <source>Its front lays blinkers a little faster than its back burns them, so it grows ever longer.</source>
        <translation>Phần đầu rải đèn nháy nhanh hơn phần đuôi đốt chúng một chút, nên nó dài ra mãi.</translation>
    </message>
    <message>
        <source>A short flickering pole fixed to a stable base.</source>
        <translation>Một cột nhấp nháy ngắn gắn trên đế ổn định.</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>Không bao giờ đổi</translation>
    </message>
    <message>
        <source>Four cells in a square, each with three neighbours. The most common still life.</source>
        <translation>Bốn ô thành hình vuông, mỗi ô có ba ô lân cận. Tĩnh vật phổ biến nhất.</translation>
    </message>
    <message>
        <source>A block that holds an unstable bracket steady.</source>
        <translation>Một khối giữ yên một cái ngoặc vốn không ổn định.</translation>
    </message>
    <message>
        <source>A block that keeps a six-cell table from changing.</source>
        <translation>Một khối giữ cho cái bàn sáu ô không thay đổi.</translation>
    </message>
    <message>
        <source>Four blocks, as one common reaction leaves them.</source>
        <translation>Bốn khối, như một phản ứng thường gặp để lại.</translation>
    </message>
    <message>
        <source>A small oscillator that strikes a block and throws off sparks.</source>
        <translation>Một bộ dao động nhỏ gõ vào một khối và bắn ra tia lửa.</translation>
    </message>
    <message>
        <source>Thirteen cells that stay busy for more than twenty thousand generations.</source>
        <translation>Mười ba ô hoạt động suốt hơn hai mươi nghìn thế hệ.</translation>
    </message>
    <message>
        <source>The one still life of five cells.</source>
        <translation>Tĩnh vật năm ô duy nhất.</translation>
    </message>
    <message>
        <source>Two boats, bow to bow.</source>
        <translation>Hai chiếc thuyền chạm mũi nhau.</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came. One glider is on its way in.</source>
        <translation>Các tĩnh vật đưa tàu lượn quay lại hướng cũ. Một tàu lượn đang bay vào.</translation>
    </message>
    <message>
        <source>Two hooks, back to back, that hold each other up.</source>
        <translation>Hai cái móc tựa lưng, đỡ lấy nhau.</translation>
    </message>
    <message>
        <source>A ring of four sparking parts around an empty middle.</source>
        <translation>Một vòng bốn phần tóe lửa quanh một tâm rỗng.</translation>
    </message>
    <message>
        <source>A wide, wrinkled ship that moves one cell in three generations.</source>
        <translation>Một con tàu rộng, nhăn nheo, đi một ô sau ba thế hệ.</translation>
    </message>
    <message>
        <source>A queen bee shuttle whose spark turns a glider through a right angle. One glider is on its way in.</source>
        <translation>Con thoi ong chúa có tia lửa bẻ tàu lượn một góc vuông. Một tàu lượn đang bay vào.</translation>
    </message>
    <message>
        <source>Nine cells that become the rabbits a generation later.</source>
        <translation>Chín ô, một thế hệ sau sẽ thành rabbits.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads backwards in 125 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía sau trong 125 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads backwards in 222 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía sau trong 222 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A glider that tows a long neck and a pair of wings.</source>
        <translation>Một tàu lượn kéo theo cái cổ dài và đôi cánh.</translation>
    </message>
    <message>
        <source>A small oscillator that flickers like a candle in its holder.</source>
        <translation>Một bộ dao động nhỏ lập lòe như ngọn nến trên giá.</translation>
    </message>
    <message>
        <source>A short diagonal with a hook at each end.</source>
        <translation>Một đường chéo ngắn có móc ở mỗi đầu.</translation>
    </message>
    <message>
        <source>A long, narrow shuttle that bounces between two sparking ends.</source>
        <translation>Một con thoi dài, hẹp, nảy giữa hai đầu tóe lửa.</translation>
    </message>
    <message>
        <source>Twelve cells that offer a handy spark every third generation.</source>
        <translation>Mười hai ô, cứ ba thế hệ lại cho một tia lửa tiện dụng.</translation>
    </message>
    <message>
        <source>A few cells that bubble inside a stable pot.</source>
        <translation>Vài ô sôi lăn tăn trong một cái nồi ổn định.</translation>
    </message>
    <message>
        <source>It halves a stream of gliders by way of a century, and changes their colour.</source>
        <translation>Nó giảm một nửa dòng tàu lượn thông qua mẫu century, và đổi màu của chúng.</translation>
    </message>
    <message>
        <source>It turns every second glider and changes its colour. The others only put its block back.</source>
        <translation>Cứ hai tàu lượn thì nó đổi hướng và đổi màu một chiếc. Chiếc kia chỉ đặt lại khối của nó.</translation>
    </message>
    <message>
        <source>Twin bees that shuttle between two ends in exactly a hundred generations.</source>
        <translation>Ong sinh đôi qua lại giữa hai đầu trong đúng một trăm thế hệ.</translation>
    </message>
    <message>
        <source>Six cells that settle after about a hundred generations into three blocks and a blinker.</source>
        <translation>Sáu ô, sau khoảng một trăm thế hệ thì ổn định thành ba khối và một đèn nháy.</translation>
    </message>
    <message>
        <source>A cat&apos;s face that fades to a grin, and then to a block.</source>
        <translation>Mặt mèo mờ dần thành nụ cười, rồi thành một khối.</translation>
    </message>
    <message>
        <source>A short diagonal with a tail at each end, both on the same side.</source>
        <translation>Một đường chéo ngắn có đuôi ở mỗi đầu, cùng về một phía.</translation>
    </message>
    <message>
        <source>A beacon that blinks on top of a stable anvil.</source>
        <translation>Một đèn hiệu nhấp nháy trên cái đe ổn định.</translation>
    </message>
    <message>
        <source>A beacon that blinks over the middle of a table.</source>
        <translation>Một đèn hiệu nhấp nháy phía trên giữa bàn.</translation>
    </message>
    <message>
        <source>A boat with a hook, the two pointing the same way.</source>
        <translation>Một chiếc thuyền có móc, cả hai cùng hướng.</translation>
    </message>
    <message>
        <source>Two seven-cell buns that face each other.</source>
        <translation>Hai cái bánh bảy ô quay mặt vào nhau.</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round.</source>
        <translation>Sáu ô trông như đang tích tắc quay.</translation>
    </message>
    <message>
        <source>A hand that turns inside a square face, held by four blocks.</source>
        <translation>Một cây kim quay trong mặt vuông, được bốn khối giữ.</translation>
    </message>
    <message>
        <source>A ship with a long, pulsing tail, from which many puffers are made.</source>
        <translation>Một con tàu có đuôi dài phập phồng, từ đó làm ra nhiều tàu nhả khói.</translation>
    </message>
    <message>
        <source>A small, lopsided oscillator that leans on a block.</source>
        <translation>Một bộ dao động nhỏ, lệch, tựa vào một khối.</translation>
    </message>
    <message>
        <source>It duplicates gliders, and is made of still lifes. The second glider leaves at a right angle and in the other colour.</source>
        <translation>Nó nhân đôi tàu lượn, và được làm bằng tĩnh vật. Tàu lượn thứ hai đi ra theo góc vuông và có màu kia.</translation>
    </message>
    <message>
        <source>Two eaters that keep biting each other and healing.</source>
        <translation>Hai bộ nuốt cứ cắn nhau rồi lành lại.</translation>
    </message>
    <message>
        <source>Swims along slowly</source>
        <translation>Bơi đi chậm rãi</translation>
    </message>
    <message>
        <source>A small, slow ship that went unnoticed for over forty years.</source>
        <translation>Một con tàu nhỏ, chậm, hơn bốn mươi năm không ai để ý.</translation>
    </message>
    <message>
        <source>Two matching rotors in one frame.</source>
        <translation>Hai lõi quay giống nhau trong một khung.</translation>
    </message>
    <message>
        <source>It halves a stream of gliders by way of a century, and keeps their colour.</source>
        <translation>Nó giảm một nửa dòng tàu lượn thông qua mẫu century, và giữ nguyên màu của chúng.</translation>
    </message>
    <message>
        <source>It turns every second glider and keeps its colour. The others clear away a tub.</source>
        <translation>Cứ hai tàu lượn thì nó đổi hướng một chiếc và giữ nguyên màu. Chiếc kia dọn đi một cái chậu.</translation>
    </message>
    <message>
        <source>A diagonal ship with a long, bird-like wing.</source>
        <translation>Một con tàu chéo có cánh dài như cánh chim.</translation>
    </message>
    <message>
        <source>The outline of a plus sign, which swells and shrinks.</source>
        <translation>Đường viền của dấu cộng, phồng lên rồi co lại.</translation>
    </message>
    <message>
        <source>A hook on which just three cells change.</source>
        <translation>Một cái móc trên đó chỉ ba ô thay đổi.</translation>
    </message>
    <message>
        <source>An arrowhead that moves one cell in three generations.</source>
        <translation>Một đầu mũi tên đi một ô sau ba thế hệ.</translation>
    </message>
    <message>
        <source>The frame of a spark coil, with no spark in its gap.</source>
        <translation>Khung của spark coil, không có tia lửa trong khe.</translation>
    </message>
    <message>
        <source>A small rotor at the centre of a diamond-shaped frame.</source>
        <translation>Một lõi quay nhỏ ở tâm một khung hình thoi.</translation>
    </message>
    <message>
        <source>Struggles, then vanishes</source>
        <translation>Vùng vẫy rồi biến mất</translation>
    </message>
    <message>
        <source>Seven cells that struggle for 130 generations and then vanish without a trace.</source>
        <translation>Bảy ô vật lộn suốt 130 thế hệ rồi biến mất không dấu vết.</translation>
    </message>
    <message>
        <source>A small shape that is passed round by four eaters.</source>
        <translation>Một hình nhỏ được bốn bộ nuốt chuyền vòng quanh.</translation>
    </message>
    <message>
        <source>Two caterers that share their support.</source>
        <translation>Hai caterer dùng chung giá đỡ.</translation>
    </message>
    <message>
        <source>A long ship, the first one known to move one cell in six generations.</source>
        <translation>Một con tàu dài, con tàu đầu tiên được biết đi một ô sau sáu thế hệ.</translation>
    </message>
    <message>
        <source>Two eaters, mouth to mouth, that blink where they meet.</source>
        <translation>Hai bộ nuốt chạm miệng, nhấp nháy ở chỗ gặp nhau.</translation>
    </message>
    <message>
        <source>An eater and a block that nudge each other.</source>
        <translation>Một bộ nuốt và một khối huých nhau.</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Bộ nuốt</translation>
    </message>
    <message>
        <source>Swallows gliders</source>
        <translation>Nuốt các tàu lượn</translation>
    </message>
    <message>
        <source>Seven cells that swallow a glider and heal in four generations. The usual way to end a stream.</source>
        <translation>Bảy ô nuốt một tàu lượn và lành lại sau bốn thế hệ. Cách thông thường để chặn một dòng tàu.</translation>
    </message>
    <message>
        <source>A symmetric eater, built round a block, that takes gliders on several lanes.</source>
        <translation>Một bộ nuốt đối xứng, dựng quanh một khối, nhận tàu lượn trên nhiều làn.</translation>
    </message>
    <message>
        <source>A large eater whose loaf flips over as it bites.</source>
        <translation>Một bộ nuốt lớn có ổ bánh lật lại khi nó cắn.</translation>
    </message>
    <message>
        <source>A large eater for sparks and other debris, though not for gliders.</source>
        <translation>Một bộ nuốt lớn dành cho tia lửa và mảnh vụn, nhưng không nuốt được tàu lượn.</translation>
    </message>
    <message>
        <source>A tub with a tail and a block, which eat gliders that come from two directions.</source>
        <translation>Một cái chậu có đuôi và một khối, nuốt các tàu lượn đến từ hai hướng.</translation>
    </message>
    <message>
        <source>The puffer train with one more escort, which clears away all of its smoke.</source>
        <translation>Puffer train thêm một tàu hộ tống, dọn sạch mọi khói của nó.</translation>
    </message>
    <message>
        <source>A long row of marching ants, with a fixed source and sink.</source>
        <translation>Một hàng kiến dài đang hành quân, với nguồn và đích cố định.</translation>
    </message>
    <message>
        <source>Eleven cells in a diagonal zigzag.</source>
        <translation>Mười một ô thành đường dích dắc chéo.</translation>
    </message>
    <message>
        <source>Twenty cells with no symmetry at all.</source>
        <translation>Hai mươi ô không hề đối xứng.</translation>
    </message>
    <message>
        <source>A diagonal ship shaped like a well-known starship.</source>
        <translation>Một con tàu chéo có hình một phi thuyền nổi tiếng.</translation>
    </message>
    <message>
        <source>A pre-pulsar that shuttles between four tubs.</source>
        <translation>Một tiền sao xung qua lại giữa bốn cái chậu.</translation>
    </message>
    <message>
        <source>It seems to fall apart, and then puts itself together again.</source>
        <translation>Nó như sắp tan rã, rồi lại tự ráp lại.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 116 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 116 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 117 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 117 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 171 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 171 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>Two squares of nine cells that swell and shrink along their diagonal.</source>
        <translation>Hai hình vuông chín ô phồng lên, co lại theo đường chéo.</translation>
    </message>
    <message>
        <source>A small oscillator that spits a spark from one side.</source>
        <translation>Một bộ dao động nhỏ phun tia lửa từ một bên.</translation>
    </message>
    <message>
        <source>A copperhead with a blazing tail.</source>
        <translation>Một copperhead có đuôi rực cháy.</translation>
    </message>
    <message>
        <source>Four ships in two tied pairs, a group that soups often leave.</source>
        <translation>Bốn ship thành hai cặp buộc vào nhau, một nhóm mà súp hay để lại.</translation>
    </message>
    <message>
        <source>A square of 24 cells whose middle rocks between two shapes.</source>
        <translation>Một hình vuông 24 ô có phần giữa đung đưa giữa hai hình.</translation>
    </message>
    <message>
        <source>It throws a single spark well clear of its top.</source>
        <translation>Nó ném một tia lửa đơn lên cao khỏi đỉnh.</translation>
    </message>
    <message>
        <source>Four blocks, as a collision of two gliders can leave them.</source>
        <translation>Bốn khối, như một va chạm của hai tàu lượn có thể để lại.</translation>
    </message>
    <message>
        <source>A symmetric still life, named for its fourteen cells.</source>
        <translation>Một tĩnh vật đối xứng, đặt tên theo mười bốn ô của nó.</translation>
    </message>
    <message>
        <source>Two hooks that meet at a flickering middle.</source>
        <translation>Hai cái móc gặp nhau ở phần giữa nhấp nháy.</translation>
    </message>
    <message>
        <source>Its back end always looks about to blow apart, and never does.</source>
        <translation>Phần đuôi lúc nào cũng như sắp nổ tung, mà không bao giờ nổ.</translation>
    </message>
    <message>
        <source>A little volcano that puffs out a pair of sparks.</source>
        <translation>Một núi lửa nhỏ phụt ra một cặp tia lửa.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 119 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 119 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 153 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 153 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 158 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 158 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 176 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 176 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads forwards in 77 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi về phía trước trong 77 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>Four small seeds that bloom into a large flower and close again.</source>
        <translation>Bốn hạt nhỏ nở thành một bông hoa lớn rồi khép lại.</translation>
    </message>
    <message>
        <source>No pattern leads to this one: it can exist only at the start.</source>
        <translation>Không mẫu nào dẫn tới mẫu này: nó chỉ có thể tồn tại lúc bắt đầu.</translation>
    </message>
    <message>
        <source>Two lenses with a flicker in each.</source>
        <translation>Hai mắt kính, mỗi mắt có một chỗ nhấp nháy.</translation>
    </message>
    <message>
        <source>Five cells that walk</source>
        <translation>Năm ô biết đi</translation>
    </message>
    <message>
        <source>Five cells that walk diagonally for ever. The smallest spaceship, and the signal in most Life machines.</source>
        <translation>Năm ô đi chéo mãi mãi. Tàu vũ trụ nhỏ nhất, và là tín hiệu trong hầu hết các cỗ máy của Life.</translation>
    </message>
    <message>
        <source>One glider goes in and two come out, with the help of a gun.</source>
        <translation>Một tàu lượn vào, hai tàu lượn ra, nhờ một khẩu súng.</translation>
    </message>
    <message>
        <source>A shuttle and a pentadecathlon move a passing glider over by one lane.</source>
        <translation>Một con thoi và một pentadecathlon đẩy tàu lượn đi ngang qua sang làn bên cạnh.</translation>
    </message>
    <message>
        <source>Eight cells that send out twelve gliders.</source>
        <translation>Tám ô phóng ra mười hai tàu lượn.</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>Súng bắn tàu lượn</translation>
    </message>
    <message>
        <source>Fires gliders for ever</source>
        <translation>Bắn tàu lượn mãi mãi</translation>
    </message>
    <message>
        <source>Two shuttling bees that make a glider every 30 generations. It first showed that a pattern can grow for ever.</source>
        <translation>Hai con ong qua lại, cứ 30 thế hệ tạo một tàu lượn. Mẫu đầu tiên cho thấy có thể lớn lên mãi mãi.</translation>
    </message>
    <message>
        <source>Its inner cells count from zero to three in Gray code.</source>
        <translation>Các ô bên trong đếm từ không đến ba theo mã Gray.</translation>
    </message>
    <message>
        <source>A slanted frame with cells that switch on and off inside it.</source>
        <translation>Một khung nghiêng với các ô bật tắt bên trong.</translation>
    </message>
    <message>
        <source>A square of four matching parts with a period of five.</source>
        <translation>Một hình vuông gồm bốn phần giống nhau, chu kỳ năm.</translation>
    </message>
    <message>
        <source>A diagonal fuse that leaves bales of blocks as it burns.</source>
        <translation>Một dây cháy chéo để lại từng kiện khối khi cháy.</translation>
    </message>
    <message>
        <source>Nine cells shaped like a pointed hat with a brim.</source>
        <translation>Chín ô hình chiếc mũ nhọn có vành.</translation>
    </message>
    <message>
        <source>Four queen bees that shuttle around a busy centre.</source>
        <translation>Bốn ong chúa qua lại quanh một tâm nhộn nhịp.</translation>
    </message>
    <message>
        <source>A barber&apos;s pole of length seven.</source>
        <translation>Cột barber dài bảy.</translation>
    </message>
    <message>
        <source>The seven-cell shape that most stable circuits pass along as their signal.</source>
        <translation>Hình bảy ô mà hầu hết các mạch ổn định truyền đi làm tín hiệu.</translation>
    </message>
    <message>
        <source>A cell that bounces from side to side in a closed box.</source>
        <translation>Một ô nảy qua nảy lại trong hộp kín.</translation>
    </message>
    <message>
        <source>A barber&apos;s pole of length six.</source>
        <translation>Cột barber dài sáu.</translation>
    </message>
    <message>
        <source>Four small ships that shove a half-made beehive along between them.</source>
        <translation>Bốn con tàu nhỏ cùng đẩy một tổ ong dở dang ở giữa.</translation>
    </message>
    <message>
        <source>Four beehives in a ring, which a row of seven cells turns into.</source>
        <translation>Bốn tổ ong xếp vòng, do một hàng bảy ô biến thành.</translation>
    </message>
    <message>
        <source>Twelve cells like a beehive with a thicker wall.</source>
        <translation>Mười hai ô như một tổ ong có vách dày hơn.</translation>
    </message>
    <message>
        <source>An eater whose head is bent into a longer hook.</source>
        <translation>Một bộ nuốt có đầu uốn thành cái móc dài hơn.</translation>
    </message>
    <message>
        <source>A small rotor in a slanted, stable box.</source>
        <translation>Một lõi quay nhỏ trong một hộp nghiêng, ổn định.</translation>
    </message>
    <message>
        <source>It makes the spark of a heavyweight spaceship while standing still.</source>
        <translation>Nó đứng yên mà tạo ra tia lửa của tàu vũ trụ hạng nặng.</translation>
    </message>
    <message>
        <source>A large mound that throws up a two-cell spark.</source>
        <translation>Một gò lớn tung lên tia lửa hai ô.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Tàu hạng nặng</translation>
    </message>
    <message>
        <source>The longest of the three common ships that fly straight. One cell longer, and it would break up.</source>
        <translation>Dài nhất trong ba con tàu bay thẳng thường gặp. Dài thêm một ô là nó sẽ vỡ.</translation>
    </message>
    <message>
        <source>Ten cells that turn into a switch engine, which lays blocks for ever.</source>
        <translation>Mười ô biến thành một switch engine, rải khối mãi mãi.</translation>
    </message>
    <message>
        <source>Nine cells shaped like the sign from calculus.</source>
        <translation>Chín ô có hình dấu tích phân.</translation>
    </message>
    <message>
        <source>Six blinkers, a group that soups often leave.</source>
        <translation>Sáu đèn nháy, một nhóm mà súp hay để lại.</translation>
    </message>
    <message>
        <source>Nineteen scattered cells that stay busy for nearly twenty-nine thousand generations.</source>
        <translation>Mười chín ô rải rác hoạt động suốt gần hai mươi chín nghìn thế hệ.</translation>
    </message>
    <message>
        <source>A symmetric oscillator shaped like a playing jack.</source>
        <translation>Một bộ dao động đối xứng hình quân jack đồ chơi.</translation>
    </message>
    <message>
        <source>A loaf with a flicker at one corner.</source>
        <translation>Một ổ bánh nhấp nháy ở một góc.</translation>
    </message>
    <message>
        <source>Twenty scattered cells that stay busy for over twenty-six thousand generations.</source>
        <translation>Hai mươi ô rải rác hoạt động suốt hơn hai mươi sáu nghìn thế hệ.</translation>
    </message>
    <message>
        <source>A rotor that is kept going by the spark of a pentadecathlon.</source>
        <translation>Một lõi quay được tia lửa của pentadecathlon giữ cho chạy.</translation>
    </message>
    <message>
        <source>Two gliders collide, and one flies back the way it came.</source>
        <translation>Hai tàu lượn va nhau, và một chiếc bay ngược lại hướng cũ.</translation>
    </message>
    <message>
        <source>Whirls like a spiral</source>
        <translation>Xoáy như hình xoắn ốc</translation>
    </message>
    <message>
        <source>Four bars that unwind into a spiral and wind up again.</source>
        <translation>Bốn thanh bung thành hình xoắn ốc rồi cuộn lại.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads to the left in 112 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi sang trái trong 112 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads to the left in 156 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi sang trái trong 156 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A closed shore made of pairs of cells.</source>
        <translation>Một bờ khép kín làm từ các cặp ô.</translation>
    </message>
    <message>
        <source>A few cells that stay busy for over twenty-nine thousand generations.</source>
        <translation>Vài ô hoạt động suốt hơn hai mươi chín nghìn thế hệ.</translation>
    </message>
    <message>
        <source>A bulb on a stand, with a blinking filament.</source>
        <translation>Một bóng đèn trên giá, có dây tóc nhấp nháy.</translation>
    </message>
    <message>
        <source>Seven cells, like a beehive with one corner pushed out.</source>
        <translation>Bảy ô, như một tổ ong bị đẩy lồi một góc.</translation>
    </message>
    <message>
        <source>A loaf and a barge that share some cells.</source>
        <translation>Một ổ bánh và một sà lan có chung vài ô.</translation>
    </message>
    <message>
        <source>A small, slow ship that pushes a loaf ahead of it.</source>
        <translation>Một con tàu nhỏ, chậm, đẩy một ổ bánh phía trước.</translation>
    </message>
    <message>
        <source>Four pentadecathlons that flip a loaf over and back.</source>
        <translation>Bốn pentadecathlon lật một ổ bánh qua rồi lật lại.</translation>
    </message>
    <message>
        <source>A slow diagonal ship with two claws.</source>
        <translation>Một con tàu chéo chậm có hai càng.</translation>
    </message>
    <message>
        <source>A barge made one step longer.</source>
        <translation>Một sà lan dài thêm một nấc.</translation>
    </message>
    <message>
        <source>A boat made one step longer.</source>
        <translation>Một chiếc thuyền dài thêm một nấc.</translation>
    </message>
    <message>
        <source>A canoe made one step longer.</source>
        <translation>Một chiếc xuồng dài thêm một nấc.</translation>
    </message>
    <message>
        <source>An integral sign made one cell longer.</source>
        <translation>Một dấu tích phân dài thêm một ô.</translation>
    </message>
    <message>
        <source>A barge made two steps longer.</source>
        <translation>Một sà lan dài thêm hai nấc.</translation>
    </message>
    <message>
        <source>A boat made two steps longer.</source>
        <translation>Một chiếc thuyền dài thêm hai nấc.</translation>
    </message>
    <message>
        <source>A canoe made two steps longer.</source>
        <translation>Một chiếc xuồng dài thêm hai nấc.</translation>
    </message>
    <message>
        <source>A ship made two steps longer.</source>
        <translation>Một ship dài thêm hai nấc.</translation>
    </message>
    <message>
        <source>A snake made two cells longer.</source>
        <translation>Một con rắn dài thêm hai ô.</translation>
    </message>
    <message>
        <source>A shillelagh made one cell longer.</source>
        <translation>Một shillelagh dài thêm một ô.</translation>
    </message>
    <message>
        <source>A ship made one step longer.</source>
        <translation>Một ship dài thêm một nấc.</translation>
    </message>
    <message>
        <source>A snake made one cell longer.</source>
        <translation>Một con rắn dài thêm một ô.</translation>
    </message>
    <message>
        <source>A ring with two feet.</source>
        <translation>Một cái vòng có hai chân.</translation>
    </message>
    <message>
        <source>It makes the spark of a lightweight spaceship while standing still.</source>
        <translation>Nó đứng yên mà tạo ra tia lửa của tàu vũ trụ hạng nhẹ.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Tàu hạng nhẹ</translation>
    </message>
    <message>
        <source>Flies straight across</source>
        <translation>Bay thẳng qua</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at twice a glider&apos;s speed.</source>
        <translation>Con tàu bay thẳng nhỏ nhất, nhanh gấp đôi tàu lượn.</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>Một vòng nghiêng gồm tám ô.</translation>
    </message>
    <message>
        <source>A face that seems to be thinking, five generations at a time.</source>
        <translation>Một khuôn mặt như đang suy nghĩ, mỗi lần năm thế hệ.</translation>
    </message>
    <message>
        <source>Twelve cells, none of which stays alive throughout.</source>
        <translation>Mười hai ô, không ô nào sống suốt chu kỳ.</translation>
    </message>
    <message>
        <source>Two gliders, each about to strike a small group of still lifes of the sort that stores a bit.</source>
        <translation>Hai tàu lượn, mỗi chiếc sắp đâm vào một nhóm tĩnh vật nhỏ thuộc loại lưu được một bit.</translation>
    </message>
    <message>
        <source>Four matching parts with the rare period of eleven.</source>
        <translation>Bốn phần giống nhau với chu kỳ mười một hiếm gặp.</translation>
    </message>
    <message>
        <source>A compact frame round a reaction that repeats after 18 generations.</source>
        <translation>Một khung gọn quanh một phản ứng lặp lại sau 18 thế hệ.</translation>
    </message>
    <message>
        <source>The spark of a twin bees shuttle turns a glider into a lightweight spaceship.</source>
        <translation>Tia lửa của con thoi ong sinh đôi biến tàu lượn thành tàu vũ trụ hạng nhẹ.</translation>
    </message>
    <message>
        <source>A round face with two ears.</source>
        <translation>Một khuôn mặt tròn có hai tai.</translation>
    </message>
    <message>
        <source>The rotor of the pressure cooker in a smaller pot.</source>
        <translation>Lõi quay của pressure cooker trong một cái nồi nhỏ hơn.</translation>
    </message>
    <message>
        <source>A loaf with a growth that creeps round one corner.</source>
        <translation>Một ổ bánh có vết mốc bò quanh một góc.</translation>
    </message>
    <message>
        <source>Two eaters that share a tail.</source>
        <translation>Hai bộ nuốt chung một đuôi.</translation>
    </message>
    <message>
        <source>Several roteightor rotors that turn in one frame.</source>
        <translation>Vài lõi roteightor cùng quay trong một khung.</translation>
    </message>
    <message>
        <source>Much in little: seven cells that last nearly four thousand generations.</source>
        <translation>Nhỏ mà nhiều: bảy ô kéo dài gần bốn nghìn thế hệ.</translation>
    </message>
    <message>
        <source>It makes the spark of a middleweight spaceship while standing still.</source>
        <translation>Nó đứng yên mà tạo ra tia lửa của tàu vũ trụ hạng trung.</translation>
    </message>
    <message>
        <source>A mound that throws up a single spark every fifth generation.</source>
        <translation>Một cái gò cứ năm thế hệ lại tung lên một tia lửa đơn.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Tàu hạng trung</translation>
    </message>
    <message>
        <source>The middle one of the three common ships that fly straight.</source>
        <translation>Cỡ giữa trong ba con tàu bay thẳng thường gặp.</translation>
    </message>
    <message>
        <source>A small rotor on a square base. Its period is three, despite its name.</source>
        <translation>Một lõi quay nhỏ trên đế vuông. Chu kỳ của nó là ba, khác với tên gọi.</translation>
    </message>
    <message>
        <source>Two twin bees shuttles at right angles. It was the second gun to be found.</source>
        <translation>Hai con thoi ong sinh đôi đặt vuông góc. Đây là khẩu súng thứ hai được tìm ra.</translation>
    </message>
    <message>
        <source>Two switch engines that leave a wide trail of many kinds of object.</source>
        <translation>Hai switch engine để lại một vệt rộng gồm nhiều loại vật thể.</translation>
    </message>
    <message>
        <source>An eight-sided ring that pulses in and out.</source>
        <translation>Một vòng tám cạnh phập phồng ra vào.</translation>
    </message>
    <message>
        <source>A wide ring with a block on each side.</source>
        <translation>Một vòng rộng, mỗi bên có một khối.</translation>
    </message>
    <message>
        <source>A diagonal ship of 39 cells, as fast as a glider.</source>
        <translation>Một con tàu chéo 39 ô, nhanh bằng tàu lượn.</translation>
    </message>
    <message>
        <source>A gun driven by a shuttling R-pentomino.</source>
        <translation>Một khẩu súng chạy bằng một R-pentomino qua lại.</translation>
    </message>
    <message>
        <source>A reaction that travels between two ends and back in 130 generations.</source>
        <translation>Một phản ứng đi từ đầu này sang đầu kia rồi trở về trong 130 thế hệ.</translation>
    </message>
    <message>
        <source>A boat and a block turn a glider and change its colour, with a spark from Karel&apos;s p15.</source>
        <translation>Một chiếc thuyền và một khối đổi hướng và đổi màu tàu lượn, nhờ tia lửa từ p15 của Karel.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from Karel&apos;s p15.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ p15 của Karel.</translation>
    </message>
    <message>
        <source>A gun with two barrels and very few cells.</source>
        <translation>Một khẩu súng hai nòng với rất ít ô.</translation>
    </message>
    <message>
        <source>Two oscillators whose sparks meet to make a glider.</source>
        <translation>Hai bộ dao động có tia lửa gặp nhau tạo thành tàu lượn.</translation>
    </message>
    <message>
        <source>A dense machine that fires a glider every 24 generations.</source>
        <translation>Một cỗ máy dày đặc, cứ 24 thế hệ bắn một tàu lượn.</translation>
    </message>
    <message>
        <source>A Herschel that runs round a square track, firing a glider at each corner.</source>
        <translation>Một Herschel chạy quanh đường vuông, bắn một tàu lượn ở mỗi góc.</translation>
    </message>
    <message>
        <source>Two oscillators that force a pentadecathlon into their own rhythm.</source>
        <translation>Hai bộ dao động ép một pentadecathlon theo nhịp của chúng.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from an oscillator of period 3.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ bộ dao động chu kỳ 3.</translation>
    </message>
    <message>
        <source>A gun that fires one glider every 36 generations.</source>
        <translation>Một khẩu súng cứ 36 thế hệ bắn một tàu lượn.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from an oscillator of period 4.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ bộ dao động chu kỳ 4.</translation>
    </message>
    <message>
        <source>It fires middleweight spaceships, with no gliders inside it.</source>
        <translation>Nó bắn tàu vũ trụ hạng trung, mà bên trong không có tàu lượn nào.</translation>
    </message>
    <message>
        <source>A small gun with an odd period.</source>
        <translation>Một khẩu súng nhỏ có chu kỳ lẻ.</translation>
    </message>
    <message>
        <source>A gun that fires one glider every 46 generations.</source>
        <translation>Một khẩu súng cứ 46 thế hệ bắn một tàu lượn.</translation>
    </message>
    <message>
        <source>A boat and a block turn a glider and change its colour, with a spark from two welded oscillators of period 5.</source>
        <translation>Một chiếc thuyền và một khối đổi hướng và đổi màu tàu lượn, nhờ tia lửa từ hai bộ dao động hàn liền có chu kỳ 5.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from a middleweight volcano.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ núi lửa hạng trung.</translation>
    </message>
    <message>
        <source>Twin bees, slowed by the eaters at each end.</source>
        <translation>Ong sinh đôi, bị các bộ nuốt ở hai đầu làm chậm lại.</translation>
    </message>
    <message>
        <source>A boat and a block turn a glider and change its colour, with a spark from a pipsquirter of period 6.</source>
        <translation>Một chiếc thuyền và một khối đổi hướng và đổi màu tàu lượn, nhờ tia lửa từ pipsquirter chu kỳ 6.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from a unix.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ unix.</translation>
    </message>
    <message>
        <source>It offers a two-cell spark, end on, every sixth generation.</source>
        <translation>Cứ sáu thế hệ nó lại cho một tia lửa hai ô, dựng dọc.</translation>
    </message>
    <message>
        <source>A small shape that slides to and fro along a diagonal.</source>
        <translation>Một hình nhỏ trượt qua lại theo đường chéo.</translation>
    </message>
    <message>
        <source>Two period-30 guns that together let out half as many gliders as one.</source>
        <translation>Hai súng chu kỳ 30, gộp lại chỉ phóng ra nửa số tàu lượn của một khẩu.</translation>
    </message>
    <message>
        <source>A boat and a block turn a glider and change its colour, with a spark from a pipsquirter of period 7.</source>
        <translation>Một chiếc thuyền và một khối đổi hướng và đổi màu tàu lượn, nhờ tia lửa từ pipsquirter chu kỳ 7.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from an oscillator of period 7.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ bộ dao động chu kỳ 7.</translation>
    </message>
    <message>
        <source>It offers a two-cell spark, end on, every seventh generation.</source>
        <translation>Cứ bảy thế hệ nó lại cho một tia lửa hai ô, dựng dọc.</translation>
    </message>
    <message>
        <source>It looks like a shuttle, but nothing really travels from end to end.</source>
        <translation>Trông như con thoi, nhưng thật ra không có gì đi từ đầu này sang đầu kia.</translation>
    </message>
    <message>
        <source>A boat and a block turn a glider and change its colour, with a spark from a figure eight.</source>
        <translation>Một chiếc thuyền và một khối đổi hướng và đổi màu tàu lượn, nhờ tia lửa từ hình số tám.</translation>
    </message>
    <message>
        <source>A loaf and an eater turn a glider through a right angle, with a spark from a blocker.</source>
        <translation>Một ổ bánh và một bộ nuốt đổi hướng tàu lượn một góc vuông, nhờ tia lửa từ blocker.</translation>
    </message>
    <message>
        <source>Two period-30 guns whose streams meet, and let one glider in three through.</source>
        <translation>Hai súng chu kỳ 30 có dòng tàu gặp nhau, cứ ba tàu lượn cho lọt một.</translation>
    </message>
    <message>
        <source>Fourteen cells bent like a paperclip.</source>
        <translation>Mười bốn ô uốn như cái kẹp giấy.</translation>
    </message>
    <message>
        <source>The sparks of two pentadecathlons turn a glider through a right angle.</source>
        <translation>Tia lửa của hai pentadecathlon đổi hướng tàu lượn một góc vuông.</translation>
    </message>
    <message>
        <source>A tall stand with a rotor inside.</source>
        <translation>Một giá cao có lõi quay bên trong.</translation>
    </message>
    <message>
        <source>Stretches and shrinks</source>
        <translation>Giãn ra rồi co lại</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes. It stretches and shrinks in fifteen generations.</source>
        <translation>Thứ mà một hàng mười ô biến thành. Nó giãn ra rồi co lại trong mười lăm thế hệ.</translation>
    </message>
    <message>
        <source>A barber&apos;s pole of length five.</source>
        <translation>Cột barber dài năm.</translation>
    </message>
    <message>
        <source>A Z shape that is rocked between two eaters.</source>
        <translation>Một hình chữ Z bị lắc giữa hai bộ nuốt.</translation>
    </message>
    <message>
        <source>Every cell dies at every step, yet the whole lives on.</source>
        <translation>Mọi ô đều chết ở mỗi bước, vậy mà toàn thể vẫn sống.</translation>
    </message>
    <message>
        <source>A pi-heptomino that is turned through four right angles, round a ring of oscillators.</source>
        <translation>Một pi-heptomino được xoay qua bốn góc vuông, quanh một vòng các bộ dao động.</translation>
    </message>
    <message>
        <source>A pi-heptomino that turns on the spot inside a frame.</source>
        <translation>Một pi-heptomino xoay tại chỗ trong một khung.</translation>
    </message>
    <message>
        <source>Seven cells in the shape of the Greek letter, which spread into a symmetric scene.</source>
        <translation>Bảy ô hình chữ pi Hy Lạp, lan ra thành một cảnh đối xứng.</translation>
    </message>
    <message>
        <source>A vane that spins inside a square box, held by four blocks.</source>
        <translation>Một cánh quạt quay trong hộp vuông, được bốn khối giữ.</translation>
    </message>
    <message>
        <source>A rod that slides back and forth between two ends.</source>
        <translation>Một thanh trượt tới lui giữa hai đầu.</translation>
    </message>
    <message>
        <source>A ring of eight cells round a square of water.</source>
        <translation>Một vòng tám ô quanh một ô nước vuông.</translation>
    </message>
    <message>
        <source>Two ponds side by side. Each would be stable alone.</source>
        <translation>Hai cái ao cạnh nhau. Mỗi ao tự nó cũng ổn định.</translation>
    </message>
    <message>
        <source>A pi-heptomino that is turned round by four small oscillators.</source>
        <translation>Một pi-heptomino được bốn bộ dao động nhỏ xoay vòng.</translation>
    </message>
    <message>
        <source>Two small shapes that copy themselves and grow into a pulsar.</source>
        <translation>Hai hình nhỏ tự sao chép và lớn thành một sao xung.</translation>
    </message>
    <message>
        <source>A rotor that simmers in a closed pot.</source>
        <translation>Một lõi quay sôi liu riu trong nồi kín.</translation>
    </message>
    <message>
        <source>It looks like a barber&apos;s pole, but has a period of five.</source>
        <translation>Trông như cột barber, nhưng có chu kỳ năm.</translation>
    </message>
    <message>
        <source>The first pattern known to leave a trail as it flies.</source>
        <translation>Mẫu đầu tiên được biết là để lại vệt khi bay.</translation>
    </message>
    <message>
        <source>Leaves a trail of smoke</source>
        <translation>Để lại một vệt khói</translation>
    </message>
    <message>
        <source>An engine between two escorts, with a vast cloud of smoke that takes thousands of generations to find its rhythm.</source>
        <translation>Một động cơ giữa hai tàu hộ tống, với đám khói khổng lồ phải mất hàng nghìn thế hệ mới vào nhịp.</translation>
    </message>
    <message>
        <source>A small engine that leaves pairs of blocks behind.</source>
        <translation>Một động cơ nhỏ để lại từng cặp khối phía sau.</translation>
    </message>
    <message>
        <source>Several pufferfish that clear away each other&apos;s blocks.</source>
        <translation>Vài pufferfish dọn sạch các khối của nhau.</translation>
    </message>
    <message>
        <source>Beats like a heart</source>
        <translation>Đập như trái tim</translation>
    </message>
    <message>
        <source>Large, highly symmetric and surprisingly common: the best-known oscillator of period three.</source>
        <translation>Lớn, rất đối xứng và phổ biến đến bất ngờ: bộ dao động chu kỳ ba nổi tiếng nhất.</translation>
    </message>
    <message>
        <source>A quarter of a pulsar, held up by a still life.</source>
        <translation>Một phần tư sao xung, được một tĩnh vật đỡ.</translation>
    </message>
    <message>
        <source>Pre-pulsars that shuttle inside a large, symmetric frame.</source>
        <translation>Các tiền sao xung qua lại trong một khung lớn, đối xứng.</translation>
    </message>
    <message>
        <source>A small square that flips into its mirror image.</source>
        <translation>Một hình vuông nhỏ lật thành ảnh gương của chính nó.</translation>
    </message>
    <message>
        <source>A barber&apos;s pole of length four.</source>
        <translation>Cột barber dài bốn.</translation>
    </message>
    <message>
        <source>Of every four gliders that go in, one comes out at a right angle.</source>
        <translation>Cứ bốn tàu lượn đi vào thì một chiếc đi ra theo góc vuông.</translation>
    </message>
    <message>
        <source>A diagonal ship of only 25 cells.</source>
        <translation>Một con tàu chéo chỉ có 25 ô.</translation>
    </message>
    <message>
        <source>The pulsar&apos;s larger relative, made of more of the same quadrants.</source>
        <translation>Họ hàng lớn hơn của sao xung, gồm nhiều góc phần tư giống vậy hơn.</translation>
    </message>
    <message>
        <source>A bee that flies to and fro, while each end clears away the beehive that she leaves. The engine of the first gun.</source>
        <translation>Một con ong bay qua lại, mỗi đầu dọn đi tổ ong nó để lại. Động cơ của khẩu súng đầu tiên.</translation>
    </message>
    <message>
        <source>Five cells that explode</source>
        <translation>Năm ô bùng nổ</translation>
    </message>
    <message>
        <source>Five cells that boil for 1,103 generations and throw out six gliders.</source>
        <translation>Năm ô sôi sục suốt 1103 thế hệ và ném ra sáu tàu lượn.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads to the right in 190 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi sang phải trong 190 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A little robot with blinking insides.</source>
        <translation>Một chú rô-bốt nhỏ có ruột nhấp nháy.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads to the right in 64 generations. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi sang phải trong 64 thế hệ. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>Nine cells that multiply for more than seventeen thousand generations.</source>
        <translation>Chín ô sinh sôi suốt hơn mười bảy nghìn thế hệ.</translation>
    </message>
    <message>
        <source>A few still lifes that send a glider back the way it came. One glider is on its way in.</source>
        <translation>Vài tĩnh vật đưa tàu lượn quay lại hướng cũ. Một tàu lượn đang bay vào.</translation>
    </message>
    <message>
        <source>A row of cells that rocks between two slanted ends.</source>
        <translation>Một hàng ô đung đưa giữa hai đầu nghiêng.</translation>
    </message>
    <message>
        <source>A small, symmetric oscillator that was found in a random soup.</source>
        <translation>Một bộ dao động nhỏ, đối xứng, được tìm thấy trong một súp ngẫu nhiên.</translation>
    </message>
    <message>
        <source>A wide ring in which every cell flickers.</source>
        <translation>Một vòng rộng trong đó mọi ô đều nhấp nháy.</translation>
    </message>
    <message>
        <source>A small shape that four eaters spin round.</source>
        <translation>Một hình nhỏ được bốn bộ nuốt xoay tròn.</translation>
    </message>
    <message>
        <source>A Herschel conduit that leads to the right in 202 generations and flips the signal. Six dying cells mark where it comes out.</source>
        <translation>Đường dẫn Herschel đi sang phải trong 202 thế hệ và lật tín hiệu. Sáu ô sắp chết đánh dấu nơi nó đi ra.</translation>
    </message>
    <message>
        <source>A boat that is tossed about by a galaxy, a figure-8 and two eaters.</source>
        <translation>Một chiếc thuyền bị một galaxy, một figure-8 và hai bộ nuốt tung qua lại.</translation>
    </message>
    <message>
        <source>Its population climbs to ever greater heights, and always falls back to the same level.</source>
        <translation>Dân số của nó leo lên ngày càng cao, và luôn rơi về cùng một mức.</translation>
    </message>
    <message>
        <source>Two lightweight spaceships that drag a large spark.</source>
        <translation>Hai tàu vũ trụ hạng nhẹ kéo theo một tia lửa lớn.</translation>
    </message>
    <message>
        <source>A large ship, the first one known to move diagonally at its speed.</source>
        <translation>Một con tàu lớn, con tàu đầu tiên được biết đi chéo ở tốc độ này.</translation>
    </message>
    <message>
        <source>Eight cells shaped like a knobbed stick.</source>
        <translation>Tám ô hình cây gậy có núm.</translation>
    </message>
    <message>
        <source>Six cells, like a boat with a point at both ends. It does not move.</source>
        <translation>Sáu ô, như chiếc thuyền nhọn cả hai đầu. Nó không di chuyển.</translation>
    </message>
    <message>
        <source>A ship that is turned over and over inside the bottle oscillator.</source>
        <translation>Một ship bị lật đi lật lại bên trong bộ dao động bottle.</translation>
    </message>
    <message>
        <source>A ship and a boat, tip to tip.</source>
        <translation>Một ship và một chiếc thuyền chạm mũi nhau.</translation>
    </message>
    <message>
        <source>Two ships, tip to tip.</source>
        <translation>Hai ship chạm mũi nhau.</translation>
    </message>
    <message>
        <source>Two stubby keys, tip to tip, that keep each other going.</source>
        <translation>Hai chìa khóa ngắn chạm đầu, giữ cho nhau hoạt động.</translation>
    </message>
    <message>
        <source>A heavyweight spaceship with a small passenger alongside.</source>
        <translation>Một tàu vũ trụ hạng nặng với một hành khách nhỏ bên cạnh.</translation>
    </message>
    <message>
        <source>Small still lifes round a loaf, which pick a glider off the edge of a stream.</source>
        <translation>Các tĩnh vật nhỏ quanh một ổ bánh, lấy đi một tàu lượn ở mép dòng.</translation>
    </message>
    <message>
        <source>Two matching halves that hold each other up across a gap.</source>
        <translation>Hai nửa giống nhau đỡ lấy nhau qua một khe hở.</translation>
    </message>
    <message>
        <source>Still lifes that turn a glider, by way of a Herschel. One glider is on its way in.</source>
        <translation>Các tĩnh vật bẻ hướng tàu lượn, thông qua một Herschel. Một tàu lượn đang bay vào.</translation>
    </message>
    <message>
        <source>A small oscillator with no spark to offer.</source>
        <translation>Một bộ dao động nhỏ không cho tia lửa nào.</translation>
    </message>
    <message>
        <source>Herschels that run back and forth between a few blocks. It has as few cells as Gosper&apos;s gun.</source>
        <translation>Các Herschel chạy tới lui giữa vài khối. Nó ít ô ngang với súng của Gosper.</translation>
    </message>
    <message>
        <source>A small, lopsided oscillator with two phases.</source>
        <translation>Một bộ dao động nhỏ, lệch, có hai pha.</translation>
    </message>
    <message>
        <source>It moves like a chess knight, two cells one way for each cell the other.</source>
        <translation>Nó đi như quân mã, cứ một ô chiều này thì hai ô chiều kia.</translation>
    </message>
    <message>
        <source>Four mazings round a centre, with 69 cells in all.</source>
        <translation>Bốn mazing quanh một tâm, tổng cộng 69 ô.</translation>
    </message>
    <message>
        <source>A quad whose halves are shifted against each other.</source>
        <translation>Một quad có hai nửa lệch nhau.</translation>
    </message>
    <message>
        <source>A traffic light that is pushed out of shape by the oscillators round it.</source>
        <translation>Một đèn giao thông bị các bộ dao động xung quanh đẩy méo đi.</translation>
    </message>
    <message>
        <source>The collision at the tip of a slide gun&apos;s arm: three gliders move a block and send one glider off.</source>
        <translation>Va chạm ở đầu cánh tay của slide gun: ba tàu lượn dời một khối và phóng đi một tàu lượn.</translation>
    </message>
    <message>
        <source>Two gliders that move a block. Its distance can stand for a number.</source>
        <translation>Hai tàu lượn dời một khối. Khoảng cách của khối có thể biểu diễn một con số.</translation>
    </message>
    <message>
        <source>A rounded shore of twenty cells.</source>
        <translation>Một bờ tròn gồm hai mươi ô.</translation>
    </message>
    <message>
        <source>A face that grins once in eight generations.</source>
        <translation>Một khuôn mặt cứ tám thế hệ lại cười một lần.</translation>
    </message>
    <message>
        <source>A pentadecathlon that four eaters hurry into a period of nine.</source>
        <translation>Một pentadecathlon bị bốn bộ nuốt giục thành chu kỳ chín.</translation>
    </message>
    <message>
        <source>A long, slow ship, the first one known at its speed.</source>
        <translation>Một con tàu dài, chậm, con tàu đầu tiên được biết ở tốc độ này.</translation>
    </message>
    <message>
        <source>Six cells in a wriggle two rows high.</source>
        <translation>Sáu ô uốn éo trên hai hàng.</translation>
    </message>
    <message>
        <source>Two snakes joined at a right angle.</source>
        <translation>Hai con rắn nối nhau vuông góc.</translation>
    </message>
    <message>
        <source>Four snakes that twitch in a square.</source>
        <translation>Bốn con rắn co giật thành hình vuông.</translation>
    </message>
    <message>
        <source>A tight square of snakes that flickers in the middle.</source>
        <translation>Một hình vuông chật toàn rắn, nhấp nháy ở giữa.</translation>
    </message>
    <message>
        <source>Two snakes that share an end.</source>
        <translation>Hai con rắn chung một đầu.</translation>
    </message>
    <message>
        <source>Four still lifes that turn a glider through a right angle. The usual reflector, since it needs no timing.</source>
        <translation>Bốn tĩnh vật đổi hướng tàu lượn một góc vuông. Đây là bộ phản xạ thông dụng, vì không cần canh thời điểm.</translation>
    </message>
    <message>
        <source>Two hats that face each other, each with a rotor inside.</source>
        <translation>Hai chiếc mũ quay vào nhau, mỗi chiếc có một lõi quay bên trong.</translation>
    </message>
    <message>
        <source>A diamond that grows for ever and is empty inside.</source>
        <translation>Một hình thoi lớn lên mãi và rỗng bên trong.</translation>
    </message>
    <message>
        <source>Fires gliders as it flies</source>
        <translation>Vừa bay vừa bắn tàu lượn</translation>
    </message>
    <message>
        <source>A group of ships that sends a glider forwards every 20 generations.</source>
        <translation>Một đoàn tàu cứ 20 thế hệ lại phóng một tàu lượn về phía trước.</translation>
    </message>
    <message>
        <source>Covers everything in stripes</source>
        <translation>Phủ sọc lên mọi thứ</translation>
    </message>
    <message>
        <source>It spreads in all four directions and fills the plane with stripes.</source>
        <translation>Nó lan ra cả bốn hướng và phủ kín mặt phẳng bằng các sọc.</translation>
    </message>
    <message>
        <source>Two brackets with a spark that blinks in the gap.</source>
        <translation>Hai cái ngoặc với tia lửa nhấp nháy trong khe.</translation>
    </message>
    <message>
        <source>A wide, many-legged ship that moves one cell in five generations.</source>
        <translation>Một con tàu rộng, nhiều chân, đi một ô sau năm thế hệ.</translation>
    </message>
    <message>
        <source>Four arms that curl round a centre.</source>
        <translation>Bốn cánh tay cuộn quanh một tâm.</translation>
    </message>
    <message>
        <source>It duplicates gliders, and is made of still lifes. Each glider becomes a Herschel, and that gives two gliders.</source>
        <translation>Nó nhân đôi tàu lượn, và được làm bằng tĩnh vật. Mỗi tàu lượn thành một Herschel, và Herschel đó cho ra hai tàu lượn.</translation>
    </message>
    <message>
        <source>The outline of a star, which twinkles.</source>
        <translation>Đường viền một ngôi sao lấp lánh.</translation>
    </message>
    <message>
        <source>None of its cells stays alive for its whole period.</source>
        <translation>Không ô nào của nó sống suốt cả chu kỳ.</translation>
    </message>
    <message>
        <source>It throws a single spark two clear rows above itself.</source>
        <translation>Nó ném một tia lửa đơn lên cách nó hai hàng trống.</translation>
    </message>
    <message>
        <source>A compact, lopsided oscillator with a period of three.</source>
        <translation>Một bộ dao động gọn, lệch, chu kỳ ba.</translation>
    </message>
    <message>
        <source>It crawls diagonally, copying itself, until its own exhaust catches up with it.</source>
        <translation>Nó bò chéo và tự sao chép, cho đến khi bị khói của chính mình đuổi kịp.</translation>
    </message>
    <message>
        <source>Still lifes that turn a glider into a Herschel. One glider is on its way in.</source>
        <translation>Các tĩnh vật biến tàu lượn thành Herschel. Một tàu lượn đang bay vào.</translation>
    </message>
    <message>
        <source>It pokes out a T-shaped nose every fourth generation.</source>
        <translation>Cứ bốn thế hệ nó lại thò ra cái mũi hình chữ T.</translation>
    </message>
    <message>
        <source>A large base that pokes out a T-shaped nose every fifth generation.</source>
        <translation>Một đế lớn cứ năm thế hệ lại thò ra cái mũi hình chữ T.</translation>
    </message>
    <message>
        <source>It pokes out a T-shaped nose every sixth generation.</source>
        <translation>Cứ sáu thế hệ nó lại thò ra cái mũi hình chữ T.</translation>
    </message>
    <message>
        <source>Four cells that open into a traffic light.</source>
        <translation>Bốn ô mở ra thành một đèn giao thông.</translation>
    </message>
    <message>
        <source>Two tables, top to top, that keep each other from changing.</source>
        <translation>Hai cái bàn úp mặt, giữ cho nhau không thay đổi.</translation>
    </message>
    <message>
        <source>A compact oscillator that throws off a large, useful spark.</source>
        <translation>Một bộ dao động gọn bắn ra tia lửa lớn, hữu ích.</translation>
    </message>
    <message>
        <source>Two cells that blink inside a narrow tube.</source>
        <translation>Hai ô nhấp nháy trong một ống hẹp.</translation>
    </message>
    <message>
        <source>Two rows of three cells that spread into a wide, symmetric scene.</source>
        <translation>Hai hàng ba ô lan ra thành một cảnh rộng, đối xứng.</translation>
    </message>
    <message>
        <source>After a long fuse it becomes a switch engine that makes gliders for ever.</source>
        <translation>Sau một hồi cháy dài, nó thành một switch engine tạo tàu lượn mãi mãi.</translation>
    </message>
    <message>
        <source>Two offset rows of three that puff in and out.</source>
        <translation>Hai hàng ba ô lệch nhau, phồng ra xẹp vào.</translation>
    </message>
    <message>
        <source>Two pentadecathlons that flip a toad over and back.</source>
        <translation>Hai pentadecathlon lật một con cóc qua rồi lật lại.</translation>
    </message>
    <message>
        <source>Two pentadecathlons that pull a toad to and fro.</source>
        <translation>Hai pentadecathlon kéo một con cóc qua lại.</translation>
    </message>
    <message>
        <source>A box that pops up every fifth generation.</source>
        <translation>Một cái hộp cứ năm thế hệ lại bật lên.</translation>
    </message>
    <message>
        <source>Three rakes whose gliders bounce so that no cell of the plane ever falls into a rhythm.</source>
        <translation>Ba tàu rải có các tàu lượn nảy sao cho không ô nào của mặt phẳng rơi vào nhịp lặp.</translation>
    </message>
    <message>
        <source>Traffic lights that are pushed round a ring.</source>
        <translation>Các đèn giao thông bị đẩy quanh một vòng.</translation>
    </message>
    <message>
        <source>Four blinkers round a centre, the most familiar sight in a settled soup.</source>
        <translation>Bốn đèn nháy quanh một tâm, cảnh quen thuộc nhất trong một súp đã ổn định.</translation>
    </message>
    <message>
        <source>A beacon that blinks over the end of a table.</source>
        <translation>Một đèn hiệu nhấp nháy phía trên đầu bàn.</translation>
    </message>
    <message>
        <source>A boat with a hook, the two pointing opposite ways.</source>
        <translation>Một chiếc thuyền có móc, hai thứ quay ngược hướng nhau.</translation>
    </message>
    <message>
        <source>A loaf with a hook, the two pointing opposite ways.</source>
        <translation>Một ổ bánh có móc, hai thứ quay ngược hướng nhau.</translation>
    </message>
    <message>
        <source>Of every three gliders that go in, one comes out at a right angle.</source>
        <translation>Cứ ba tàu lượn đi vào thì một chiếc đi ra theo góc vuông.</translation>
    </message>
    <message>
        <source>A small pair of tongs that snaps every third generation.</source>
        <translation>Một cái kẹp nhỏ cứ ba thế hệ lại kẹp một lần.</translation>
    </message>
    <message>
        <source>Three caterers that share their support.</source>
        <translation>Ba caterer dùng chung giá đỡ.</translation>
    </message>
    <message>
        <source>A barber&apos;s pole of length three.</source>
        <translation>Cột barber dài ba.</translation>
    </message>
    <message>
        <source>Parts of period two and three that touch. No single cell has a period of six.</source>
        <translation>Các phần chu kỳ hai và ba chạm nhau. Không ô riêng lẻ nào có chu kỳ sáu.</translation>
    </message>
    <message>
        <source>Four cells round an empty centre.</source>
        <translation>Bốn ô quanh một tâm rỗng.</translation>
    </message>
    <message>
        <source>A tub with a hook, which can serve as an eater.</source>
        <translation>Một cái chậu có móc, có thể dùng làm bộ nuốt.</translation>
    </message>
    <message>
        <source>A diamond of tubs with a rotor inside.</source>
        <translation>Một hình thoi bằng các chậu, có lõi quay bên trong.</translation>
    </message>
    <message>
        <source>A diagonal ship that draws a tub out into an ever longer barge.</source>
        <translation>Một con tàu chéo kéo cái chậu thành chiếc sà lan dài ra mãi.</translation>
    </message>
    <message>
        <source>Two halves that turn upside down every seven generations.</source>
        <translation>Hai nửa cứ bảy thế hệ lại lộn ngược.</translation>
    </message>
    <message>
        <source>A T-tetromino that two figure-8s tip over and back.</source>
        <translation>Một T-tetromino bị hai figure-8 lật qua rồi lật lại.</translation>
    </message>
    <message>
        <source>A row of toads that keep each other turning.</source>
        <translation>Một hàng cóc giữ cho nhau cùng xoay.</translation>
    </message>
    <message>
        <source>A stocky ship with a useful spark at its back.</source>
        <translation>Một con tàu chắc nịch có tia lửa hữu ích ở đuôi.</translation>
    </message>
    <message>
        <source>Two B-heptominoes that fly to and fro between blocks.</source>
        <translation>Hai B-heptomino bay qua lại giữa các khối.</translation>
    </message>
    <message>
        <source>Two hats that share a brim.</source>
        <translation>Hai chiếc mũ chung một vành.</translation>
    </message>
    <message>
        <source>A pre-pulsar that pairs of toads keep turning.</source>
        <translation>Một tiền sao xung được các cặp cóc giữ cho xoay mãi.</translation>
    </message>
    <message>
        <source>Each bites the other, and both heal.</source>
        <translation>Con này cắn con kia, rồi cả hai lành lại.</translation>
    </message>
    <message>
        <source>Two quarters of a pulsar that keep each other going.</source>
        <translation>Hai phần tư sao xung giữ cho nhau hoạt động.</translation>
    </message>
    <message>
        <source>Two blocks that nibble at a long barge.</source>
        <translation>Hai khối gặm một sà lan dài.</translation>
    </message>
    <message>
        <source>A square drum whose load tumbles from side to side.</source>
        <translation>Một lồng giặt vuông có đồ lăn từ bên này sang bên kia.</translation>
    </message>
    <message>
        <source>A ripple that runs across a slanted frame.</source>
        <translation>Một gợn sóng chạy ngang một khung nghiêng.</translation>
    </message>
    <message>
        <source>A wide ship that gains two cells in every seven generations.</source>
        <translation>Một con tàu rộng, cứ bảy thế hệ tiến được hai ô.</translation>
    </message>
    <message>
        <source>Fourteen cells with a small flicker in the middle.</source>
        <translation>Mười bốn ô với một chỗ nhấp nháy nhỏ ở giữa.</translation>
    </message>
    <message>
        <source>One end stays put while the other flies off, drawing out a line of ants between them.</source>
        <translation>Một đầu đứng yên còn đầu kia bay đi, kéo ra một hàng kiến ở giữa.</translation>
    </message>
    <message>
        <source>Four sails that turn a quarter at each step.</source>
        <translation>Bốn cánh buồm, mỗi bước xoay một phần tư vòng.</translation>
    </message>
    <message>
        <source>A short row that four eaters keep at a period of nine.</source>
        <translation>Một hàng ngắn được bốn bộ nuốt giữ ở chu kỳ chín.</translation>
    </message>
    <message>
        <source>A ship in which no cell ever has more than six live neighbours.</source>
        <translation>Một con tàu mà không ô nào từng có quá sáu ô lân cận sống.</translation>
    </message>
    <message>
        <source>A patch of the stripes that spacefillers lay, with an edge that holds it still.</source>
        <translation>Một mảng sọc như các spacefiller trải ra, với viền giữ nó đứng yên.</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Tĩnh vật</translation>
    </message>
    <message>
        <source>Twelve shapes that stay put</source>
        <translation>Mười hai hình đứng yên</translation>
    </message>
    <message>
        <source>Nothing here ever changes. Draw one more cell beside a shape, and see what happens to it.</source>
        <translation>Ở đây không có gì thay đổi. Hãy vẽ thêm một ô cạnh một hình và xem điều gì xảy ra với nó.</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Bộ dao động</translation>
    </message>
    <message>
        <source>Eight shapes that repeat</source>
        <translation>Tám hình lặp lại</translation>
    </message>
    <message>
        <source>Each of these changes, and then comes back to the shape that it started with.</source>
        <translation>Mỗi hình ở đây thay đổi, rồi trở về hình dạng ban đầu.</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Tàu vũ trụ</translation>
    </message>
    <message>
        <source>Four shapes that travel</source>
        <translation>Bốn hình di chuyển</translation>
    </message>
    <message>
        <source>Each of these rebuilds itself a little further on. Here, what flies off one edge comes back at the other.</source>
        <translation>Mỗi hình ở đây tự dựng lại mình ở xa hơn một chút. Tại đây, thứ gì bay khỏi mép này sẽ trở lại ở mép kia.</translation>
    </message>
    <message>
        <source>A short tour</source>
        <translation>Chuyến tham quan ngắn</translation>
    </message>
    <message>
        <source>From the blinker to a gun</source>
        <translation>Từ đèn nháy đến khẩu súng</translation>
    </message>
    <message>
        <source>Six patterns, one after another, each with a word on what to watch for.</source>
        <translation>Sáu mẫu nối tiếp nhau, mỗi mẫu kèm vài lời về điều đáng xem.</translation>
    </message>
    <message>
        <source>Three cells in a row flip back and forth. The two ends die of loneliness, and two new cells are born beside the middle.</source>
        <translation>Ba ô thẳng hàng lật qua lật lại. Hai ô ở đầu chết vì cô đơn, và hai ô mới sinh ra cạnh ô giữa.</translation>
    </message>
    <message>
        <source>Each of these four cells has three neighbours, so all of them live on. A shape that never changes is a still life.</source>
        <translation>Mỗi ô trong bốn ô này có ba ô lân cận, nên tất cả đều sống tiếp. Hình không bao giờ thay đổi gọi là tĩnh vật.</translation>
    </message>
    <message>
        <source>These five cells rebuild their own shape one cell further on, again and again. A shape that travels is a spaceship.</source>
        <translation>Năm ô này cứ dựng lại hình của mình ở xa hơn một ô, hết lần này đến lần khác. Hình biết di chuyển gọi là tàu vũ trụ.</translation>
    </message>
    <message>
        <source>Five cells can also explode. These boil for over a thousand generations, and leave blocks, blinkers and gliders.</source>
        <translation>Năm ô cũng có thể bùng nổ. Các ô này sôi sục hơn một nghìn thế hệ, rồi để lại khối, đèn nháy và tàu lượn.</translation>
    </message>
    <message>
        <source>This “queen bee” flies to and fro, and the shapes at each end tidy up after her.</source>
        <translation>Con “ong chúa” này bay qua bay lại, còn các hình ở hai đầu dọn dẹp những gì nó để lại.</translation>
    </message>
    <message>
        <source>Two queen bees bump into each other, and every bump makes a glider. This is a gun, and it never runs out.</source>
        <translation>Hai ong chúa va vào nhau, và mỗi lần va tạo ra một tàu lượn. Đây là một khẩu súng, và nó không bao giờ hết đạn.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Text</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Shift+Enter để xuống dòng.</translation>
    </message>
    <message>
        <source>That is too long to paste: the limit is {count} characters.</source>
        <translation>Quá dài để dán: giới hạn là {count} ký tự.</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Identify</source>
        <translation>Nhận dạng</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Kiểm kê</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Đồ thị</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Thư viện</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Bảng thông tin</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Va chạm</translation>
    </message>
    <message>
        <source>Soups</source>
        <translation>Súp</translation>
    </message>
    <message>
        <source>Python console</source>
        <translation>Bảng lệnh Python</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Finders</source>
        <translation>Bộ tìm</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>Untitled</source>
        <translation>Chưa đặt tên</translation>
    </message>
</context>
<context>
    <name>Drop</name>
    <message>
        <source>Drop to open these {count} files</source>
        <translation>Thả để mở {count} tệp này</translation>
    </message>
    <message>
        <source>Drop this script, and then choose whether to run it</source>
        <translation>Thả tập lệnh này, rồi chọn có chạy nó hay không</translation>
    </message>
    <message>
        <source>Drop to add this rule</source>
        <translation>Thả để thêm luật này</translation>
    </message>
    <message>
        <source>Drop to open it in a new tab</source>
        <translation>Thả để mở trong thẻ mới</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>All the cells have died, at generation {generation}.</source>
        <translation>Mọi ô đã chết, ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>Bring back my drawing</source>
        <translation>Lấy lại hình tôi đã vẽ</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Về lúc bắt đầu</translation>
    </message>
    <message>
        <source>It has settled: since generation {generation} it only repeats itself.</source>
        <translation>Mẫu đã ổn định: từ thế hệ {generation}, nó chỉ lặp lại chính mình.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>Details…</source>
        <translation>Chi tiết…</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Lỗi bất ngờ</translation>
    </message>
    <message>
        <source>This is a fault in Glidery. Your tabs are still open. The log is {path}</source>
        <translation>Đây là lỗi của Glidery. Các thẻ của bạn vẫn đang mở. Nhật ký nằm ở {path}</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Sao chép chi tiết</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Vùng chọn</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Toàn bộ mẫu</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Khung nhìn</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Ảnh PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Hình vẽ SVG</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Ảnh động GIF</translation>
    </message>
    <message>
        <source>MP4 film</source>
        <translation>Phim MP4</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Tự động</translation>
    </message>
    <message>
        <source>{size} px</source>
        <translation>{size} px</translation>
    </message>
    <message>
        <source>Large enough for a slide</source>
        <translation>Đủ lớn cho một trang chiếu</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Đường lưới</translation>
    </message>
    <message>
        <source>Follow a ship</source>
        <translation>Đi theo tàu</translation>
    </message>
    <message>
        <source>What the picture is of</source>
        <translation>Phần được đưa vào ảnh</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Labels and arrows</source>
        <translation>Nhãn và mũi tên</translation>
    </message>
    <message>
        <source>Follow the show</source>
        <translation>Theo màn diễn</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>Loại tệp</translation>
    </message>
    <message>
        <source>Play it from the start, with its camera, captions and speed</source>
        <translation>Phát từ đầu, với khung nhìn, phụ đề và tốc độ của nó</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Vùng</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Chiều cao</translation>
    </message>
    <message>
        <source>The pixels down the film</source>
        <translation>Số điểm ảnh theo chiều dọc của phim</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cỡ ô</translation>
    </message>
    <message>
        <source>The pixels along one cell</source>
        <translation>Số điểm ảnh trên một cạnh ô</translation>
    </message>
    <message>
        <source>Lines between cells of 5 pixels or more</source>
        <translation>Đường kẻ giữa các ô từ 5 điểm ảnh trở lên</translation>
    </message>
    <message>
        <source>Draw the pattern&apos;s labels, arrows and outlines</source>
        <translation>Vẽ các nhãn, mũi tên và đường viền của mẫu</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Số khung hình</translation>
    </message>
    <message>
        <source>Automatic: whole periods, if it repeats</source>
        <translation>Tự động: trọn chu kỳ, nếu mẫu lặp lại</translation>
    </message>
    <message>
        <source>The generations from frame to frame</source>
        <translation>Số thế hệ giữa hai khung hình</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Khung hình mỗi giây</translation>
    </message>
    <message>
        <source>How fast it plays</source>
        <translation>Tốc độ phát</translation>
    </message>
    <message>
        <source>Move the camera along with a spaceship or a puffer</source>
        <translation>Cho khung nhìn đi theo tàu vũ trụ hoặc tàu nhả khói</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Copy the first frame as an image</source>
        <translation>Sao chép khung hình đầu thành ảnh</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>Số thế hệ mỗi khung hình</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Đang vẽ…</translation>
    </message>
    <message>
        <source>{width} x {height} pixels</source>
        <translation>{width} x {height} điểm ảnh</translation>
    </message>
    <message>
        <source>{size}, {count} frames</source>
        <translation>{size}, {count} khung hình</translation>
    </message>
    <message>
        <source>{size}, {count} frames in a seamless loop</source>
        <translation>{size}, {count} khung hình lặp liền mạch</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Đang xuất {name}…</translation>
    </message>
    <message>
        <source>Exported {name}.</source>
        <translation>Đã xuất {name}.</translation>
    </message>
    <message>
        <source>Could not export {name}.</source>
        <translation>Không xuất được {name}.</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>Mở thư mục chứa nó</translation>
    </message>
    <message>
        <source>Copied a picture of {width} x {height} pixels.</source>
        <translation>Đã sao chép ảnh {width} x {height} điểm ảnh.</translation>
    </message>
    <message>
        <source>Copying as an image…</source>
        <translation>Đang sao chép thành ảnh…</translation>
    </message>
    <message>
        <source>Could not copy a picture.</source>
        <translation>Không sao chép được ảnh.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Đang mở {name}…</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Đang lưu {name}…</translation>
    </message>
    <message>
        <source>Could not save {name}.</source>
        <translation>Không lưu được {name}.</translation>
    </message>
    <message>
        <source>In {name}: {warnings}</source>
        <translation>Trong {name}: {warnings}</translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation>Vẫn mở</translation>
    </message>
    <message>
        <source>Could not open {name}.</source>
        <translation>Không mở được {name}.</translation>
    </message>
    <message>
        <source>Pattern {number}</source>
        <translation>Mẫu {number}</translation>
    </message>
    <message>
        <source>{count} patterns</source>
        <translation>{count} mẫu</translation>
    </message>
    <message>
        <source>Too large for a preview</source>
        <translation>Quá lớn để xem trước</translation>
    </message>
    <message>
        <source>{population} cells, {rule}</source>
        <translation>{population} ô, {rule}</translation>
    </message>
    <message>
        <source>Choose a pattern</source>
        <translation>Chọn một mẫu</translation>
    </message>
    <message>
        <source>There are {count} patterns in {name}.</source>
        <translation>Có {count} mẫu trong {name}.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Patterns, rules and scripts</source>
        <translation>Mẫu, luật và tập lệnh</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Hình ảnh</translation>
    </message>
    <message>
        <source>RLE</source>
        <translation>RLE</translation>
    </message>
    <message>
        <source>Compressed RLE</source>
        <translation>RLE nén</translation>
    </message>
    <message>
        <source>Compressed macrocell</source>
        <translation>Macrocell nén</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Văn bản thuần</translation>
    </message>
    <message>
        <source>Life 1.06</source>
        <translation>Life 1.06</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>Save the pattern as you made it, at generation {drawn}, or generation {shown}?</source>
        <translation>Lưu mẫu như bạn đã tạo, ở thế hệ {drawn}, hay lưu thế hệ {shown}?</translation>
    </message>
    <message>
        <source>Generation {shown} has no live cells.</source>
        <translation>Thế hệ {shown} không có ô sống nào.</translation>
    </message>
    <message>
        <source>Save what I made</source>
        <translation>Lưu mẫu tôi đã tạo</translation>
    </message>
    <message>
        <source>Save generation {generation}</source>
        <translation>Lưu thế hệ {generation}</translation>
    </message>
    <message>
        <source>Macrocell, for huge patterns</source>
        <translation>Macrocell, cho mẫu rất lớn</translation>
    </message>
    <message>
        <source>The last edit is at generation {generation}, so that is what will be saved.</source>
        <translation>Lần sửa cuối ở thế hệ {generation}, nên thế hệ đó sẽ được lưu.</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Bỏ tất cả</translation>
    </message>
    <message>
        <source>Earlier work in {name} could not be kept on disk. Only Undo leads back to it.</source>
        <translation>Không giữ được phần việc trước đây của {name} trên đĩa. Chỉ Hoàn tác mới lấy lại được.</translation>
    </message>
    <message>
        <source>Saved {name}, but {losses}.</source>
        <translation>Đã lưu {name}, nhưng {losses}.</translation>
    </message>
    <message>
        <source>Saved {name}. The pattern as you made it, at generation {generation}, is not in it.</source>
        <translation>Đã lưu {name}. Tệp này không chứa mẫu như bạn đã tạo ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>Save that generation too</source>
        <translation>Lưu cả thế hệ đó</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Đã lưu {name}.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lưu thành…</translation>
    </message>
    <message>
        <source>Not saved: something else has changed {name} since you opened it.</source>
        <translation>Chưa lưu: {name} đã bị thay đổi từ nơi khác sau khi bạn mở.</translation>
    </message>
    <message>
        <source>Open that version</source>
        <translation>Mở bản đó</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>Not saved: you stopped it, and {name} is as it was.</source>
        <translation>Chưa lưu: bạn đã dừng lại, và {name} vẫn như cũ.</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>Lưu các thay đổi của {name}?</translation>
    </message>
</context>
<context>
    <name>Finders</name>
    <message>
        <source>Paint for the finder</source>
        <translation>Tô cho bộ tìm</translation>
    </message>
    <message>
        <source>Drag to paint, with Shift for a box. The right button wipes the paint off.</source>
        <translation>Kéo để tô, giữ Shift để tô một khung. Nút chuột phải xóa màu đã tô.</translation>
    </message>
    <message>
        <source>Options for catalysts</source>
        <translation>Tùy chọn cho vật xúc tác</translation>
    </message>
    <message>
        <source>Catalysts to try</source>
        <translation>Các vật xúc tác sẽ thử</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Remove a catalyst that you added</source>
        <translation>Gỡ một vật xúc tác mà bạn đã thêm</translation>
    </message>
    <message>
        <source>Still lifes nearby are catalysts</source>
        <translation>Tĩnh vật ở gần là vật xúc tác</translation>
    </message>
    <message>
        <source>Untick this if the reaction is meant to use one up</source>
        <translation>Bỏ chọn nếu phản ứng cần dùng hết một tĩnh vật</translation>
    </message>
    <message>
        <source>Limits, in generations</source>
        <translation>Giới hạn, tính bằng thế hệ</translation>
    </message>
    <message>
        <source>To add your own, select it and choose Pattern &gt; Finders &gt; Add to the catalysts.</source>
        <translation>Để thêm vật của bạn, hãy chọn nó rồi vào Mẫu &gt; Bộ tìm &gt; Thêm vào bộ xúc tác.</translation>
    </message>
    <message>
        <source>First hit by</source>
        <translation>Va lần đầu trước</translation>
    </message>
    <message>
        <source>When the first catalyst must be hit</source>
        <translation>Hạn chót để vật xúc tác đầu tiên bị va vào</translation>
    </message>
    <message>
        <source>All back by</source>
        <translation>Hồi hết trước</translation>
    </message>
    <message>
        <source>When all must have recovered</source>
        <translation>Hạn chót để tất cả hồi phục</translation>
    </message>
    <message>
        <source>Longest recovery</source>
        <translation>Hồi phục lâu nhất</translation>
    </message>
    <message>
        <source>How long a catalyst may be disturbed at a stretch</source>
        <translation>Thời gian liên tục mà một vật xúc tác được phép bị xáo trộn</translation>
    </message>
    <message>
        <source>Then at rest for</source>
        <translation>Rồi đứng yên trong</translation>
    </message>
    <message>
        <source>How long a catalyst must stay whole to count as recovered</source>
        <translation>Thời gian một vật xúc tác phải còn nguyên để được coi là đã hồi phục</translation>
    </message>
    <message>
        <source>Select a reaction, such as a Herschel, and choose Find. Each still life that it can hit, and that comes back, is listed here.</source>
        <translation>Hãy chọn một phản ứng, chẳng hạn Herschel, rồi bấm Tìm. Mỗi tĩnh vật bị nó va vào mà vẫn hồi phục sẽ được liệt kê ở đây.</translation>
    </message>
    <message>
        <source>Finding catalysts…</source>
        <translation>Đang tìm vật xúc tác…</translation>
    </message>
    <message>
        <source>The rest is undecided.</source>
        <translation>Phần còn lại chưa ngã ngũ.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Đã dừng.</translation>
    </message>
    <message>
        <source>There is none within the limits. Options has more catalysts to try.</source>
        <translation>Không có lời giải nào trong các giới hạn này. Tùy chọn có thêm vật xúc tác để thử.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>It survives being hit, but the reaction goes on, and a catalyst may be lost.</source>
        <translation>Nó sống sót sau cú va, nhưng phản ứng còn tiếp diễn và có thể mất một vật xúc tác.</translation>
    </message>
    <message>
        <source>It survives. Outcome: {outcome}.</source>
        <translation>Nó sống sót. Kết quả: {outcome}.</translation>
    </message>
    <message>
        <source>The reaction does not reach it in time.</source>
        <translation>Phản ứng không tới kịp chỗ nó.</translation>
    </message>
    <message>
        <source>It is too close to other cells.</source>
        <translation>Nó quá sát các ô khác.</translation>
    </message>
    <message>
        <source>It does not survive here.</source>
        <translation>Ở đây nó không sống sót.</translation>
    </message>
    <message>
        <source>It would survive with the pointer on a dot.</source>
        <translation>Nó sẽ sống sót nếu con trỏ ở trên một chấm.</translation>
    </message>
    <message>
        <source>Searches for catalysts will now try {name} too.</source>
        <translation>Từ giờ việc tìm vật xúc tác sẽ thử cả {name}.</translation>
    </message>
    <message>
        <source>Reading the selection…</source>
        <translation>Đang đọc vùng chọn…</translation>
    </message>
    <message>
        <source>How many catalysts to place at once</source>
        <translation>Số vật xúc tác đặt cùng lúc</translation>
    </message>
    <message>
        <source>1 catalyst</source>
        <translation>1 vật xúc tác</translation>
    </message>
    <message>
        <source>{count} catalysts</source>
        <translation>{count} vật xúc tác</translation>
    </message>
    <message>
        <source>Search in the selection, or stop the search  (Esc)</source>
        <translation>Tìm trong vùng chọn, hoặc dừng tìm  (Esc)</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Cấm</translation>
    </message>
    <message>
        <source>Paint cells that no catalyst may use</source>
        <translation>Tô các ô mà không vật xúc tác nào được dùng</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Tùy chọn…</translation>
    </message>
    <message>
        <source>Choose the catalysts and the limits</source>
        <translation>Chọn các vật xúc tác và các giới hạn</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Thêm một vật</translation>
    </message>
    <message>
        <source>Keep the chosen catalysts, and add one</source>
        <translation>Giữ các vật xúc tác đã chọn, và thêm một vật nữa</translation>
    </message>
    <message>
        <source>Cells that move outside the selection are left out.</source>
        <translation>Các ô chuyển động ngoài vùng chọn không được tính.</translation>
    </message>
    <message>
        <source>Only the first {count} are listed. Forbid an area, or try fewer.</source>
        <translation>Chỉ liệt kê {count} lời giải đầu. Hãy cấm một vùng, hoặc thử ít vật hơn.</translation>
    </message>
    <message>
        <source>Select a reaction, such as a Herschel, and then choose Find.</source>
        <translation>Hãy chọn một phản ứng, chẳng hạn Herschel, rồi bấm Tìm.</translation>
    </message>
    <message>
        <source>No catalyst that is ticked under Options is a still life in this rule.</source>
        <translation>Không vật xúc tác nào được đánh dấu trong Tùy chọn là tĩnh vật trong luật này.</translation>
    </message>
    <message>
        <source>The catalysts last</source>
        <translation>Vật xúc tác còn nguyên</translation>
    </message>
    <message>
        <source>A Herschel</source>
        <translation>Có Herschel</translation>
    </message>
    <message>
        <source>A glider</source>
        <translation>Có tàu lượn</translation>
    </message>
    <message>
        <source>A catalyst is lost later</source>
        <translation>Về sau mất một vật xúc tác</translation>
    </message>
    <message>
        <source>With {catalysts}</source>
        <translation>Với {catalysts}</translation>
    </message>
    <message>
        <source>Way {number} of {count}
Hit at {hit}, back by {back}</source>
        <translation>Cách {number} trong {count}
Va lúc {hit}, hồi lúc {back}</translation>
    </message>
    <message>
        <source>Solutions: {listed} of {found}. Outcomes: {outcomes}.</source>
        <translation>Lời giải: {listed} trong {found}. Kết quả: {outcomes}.</translation>
    </message>
    <message>
        <source>Solutions: {found}. Outcomes: {outcomes}.</source>
        <translation>Lời giải: {found}. Kết quả: {outcomes}.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Select some cells, and then choose Find.</source>
        <translation>Hãy chọn vài ô, rồi bấm Tìm.</translation>
    </message>
    <message>
        <source>This is for the tab {name}.</source>
        <translation>Việc tìm này thuộc thẻ {name}.</translation>
    </message>
    <message>
        <source>Pause to see it.</source>
        <translation>Hãy tạm dừng để xem.</translation>
    </message>
    <message>
        <source>It is in place.</source>
        <translation>Nó đã ở đúng chỗ.</translation>
    </message>
    <message>
        <source>The cells have changed since. Undo, or choose Find.</source>
        <translation>Các ô đã thay đổi. Hãy hoàn tác, hoặc bấm Tìm.</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Cái khác</translation>
    </message>
    <message>
        <source>Find a different answer</source>
        <translation>Tìm một lời giải khác</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Đặt</translation>
    </message>
    <message>
        <source>Put the answer in the pattern  (Enter)</source>
        <translation>Đưa lời giải vào mẫu  (Enter)</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Chỗ trống</translation>
    </message>
    <message>
        <source>The cells that it may use on each side</source>
        <translation>Số ô nó được dùng ở mỗi phía</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Số thế hệ</translation>
    </message>
    <message>
        <source>How many generations to go back</source>
        <translation>Số thế hệ lùi lại</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Chu kỳ</translation>
    </message>
    <message>
        <source>The generations after which it repeats</source>
        <translation>Số thế hệ sau đó nó lặp lại</translation>
    </message>
    <message>
        <source>The cells that it moves in a period. Below 0 is the other way.</source>
        <translation>Số ô nó đi trong một chu kỳ. Số âm là hướng ngược lại.</translation>
    </message>
    <message>
        <source>Cells up</source>
        <translation>Số ô đi lên</translation>
    </message>
    <message>
        <source>Cells right</source>
        <translation>Số ô sang phải</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Đối xứng</translation>
    </message>
    <message>
        <source>Fewest cells</source>
        <translation>Ít ô nhất</translation>
    </message>
    <message>
        <source>After the first answer, go on to smaller ones until one is proved least</source>
        <translation>Sau lời giải đầu, tìm tiếp các lời giải nhỏ hơn cho tới khi chứng minh được là nhỏ nhất</translation>
    </message>
    <message>
        <source>Must stay</source>
        <translation>Phải giữ</translation>
    </message>
    <message>
        <source>Paint cells that must be alive</source>
        <translation>Tô các ô phải sống</translation>
    </message>
    <message>
        <source>Must stay empty</source>
        <translation>Phải để trống</translation>
    </message>
    <message>
        <source>Paint cells that must be dead</source>
        <translation>Tô các ô phải chết</translation>
    </message>
    <message>
        <source>May change</source>
        <translation>Được đổi</translation>
    </message>
    <message>
        <source>Paint cells that may be either</source>
        <translation>Tô các ô sống hay chết đều được</translation>
    </message>
    <message>
        <source>Reset the paint</source>
        <translation>Xóa màu đã tô</translation>
    </message>
    <message>
        <source>Take back all that you painted</source>
        <translation>Bỏ tất cả những gì bạn đã tô</translation>
    </message>
    <message>
        <source>Paint on the canvas</source>
        <translation>Tô lên vùng vẽ</translation>
    </message>
    <message>
        <source>It stays put</source>
        <translation>Nó đứng tại chỗ</translation>
    </message>
    <message>
        <source>Adds cells until the selection keeps still. An eater keeps its working face, and may lose its tail.</source>
        <translation>Thêm ô cho tới khi vùng chọn đứng yên. Bộ nuốt giữ mặt làm việc, và có thể mất đuôi.</translation>
    </message>
    <message>
        <source>Finds cells that turn into the selected ones when they are run.</source>
        <translation>Tìm các ô mà khi chạy sẽ biến thành các ô đã chọn.</translation>
    </message>
    <message>
        <source>Searches in the selected box. Any cells that are drawn there are part of the answer.</source>
        <translation>Tìm trong khung đã chọn. Các ô đã vẽ ở đó là một phần của lời giải.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bất kỳ</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Trái và phải</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Trên và dưới</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Cả hai trục</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Đường chéo</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Nửa vòng</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Một phần tư vòng</translation>
    </message>
    <message>
        <source>A Garden of Eden: it is proved that these cells have no parent of any size.</source>
        <translation>Vườn Địa Đàng: đã chứng minh các ô này không có mẫu cha, dù lớn đến đâu.</translation>
    </message>
    <message>
        <source>Stopped. It is undecided whether there is one.</source>
        <translation>Đã dừng. Chưa rõ có lời giải hay không.</translation>
    </message>
    <message>
        <source>Cells: {count}. No other in this area has fewer.</source>
        <translation>Số ô: {count}. Trong vùng này không lời giải nào khác ít ô hơn.</translation>
    </message>
    <message>
        <source>Cells: {count}. None in this area has fewer.</source>
        <translation>Số ô: {count}. Trong vùng này không lời giải nào ít ô hơn.</translation>
    </message>
    <message>
        <source>Found one. Cells: {count}.</source>
        <translation>Đã tìm thấy. Số ô: {count}.</translation>
    </message>
    <message>
        <source>Cells: {count}. Looking for fewer…</source>
        <translation>Số ô: {count}. Đang tìm ít ô hơn…</translation>
    </message>
    <message>
        <source>Cells: {count}. Stopped, so it is undecided whether fewer will do.</source>
        <translation>Số ô: {count}. Đã dừng, nên chưa rõ ít ô hơn có được không.</translation>
    </message>
    <message>
        <source>It is proved that this area holds no other.</source>
        <translation>Đã chứng minh vùng này không có lời giải nào khác.</translation>
    </message>
    <message>
        <source>It is proved that this area holds none.</source>
        <translation>Đã chứng minh vùng này không có lời giải.</translation>
    </message>
    <message>
        <source>Checking whether a larger one could…</source>
        <translation>Đang xem vùng lớn hơn có thể có không…</translation>
    </message>
    <message>
        <source>Give it more room, or paint some cells as May change.</source>
        <translation>Hãy cho thêm chỗ, hoặc tô vài ô là Được đổi.</translation>
    </message>
    <message>
        <source>There may be one with more room.</source>
        <translation>Thêm chỗ thì có thể có.</translation>
    </message>
    <message>
        <source>There may be one in a larger box.</source>
        <translation>Khung lớn hơn có thể có.</translation>
    </message>
    <message>
        <source>The cells have changed, so the answer no longer fits.</source>
        <translation>Các ô đã thay đổi, nên lời giải không còn khớp.</translation>
    </message>
    <message>
        <source>An eater keeps its shape, but may no longer eat. Try it with a glider.</source>
        <translation>Một bộ nuốt giữ được hình dạng, nhưng có thể không nuốt được nữa. Hãy thử với một tàu lượn.</translation>
    </message>
    <message>
        <source>Other cells are near. They are not counted, and may disturb it.</source>
        <translation>Có các ô khác ở gần. Chúng không được tính, và có thể làm hỏng nó.</translation>
    </message>
    <message>
        <source>Select some live cells, and then choose Find.</source>
        <translation>Hãy chọn vài ô sống, rồi bấm Tìm.</translation>
    </message>
    <message>
        <source>Select a box to search in, and then choose Find.</source>
        <translation>Hãy chọn một khung để tìm trong đó, rồi bấm Tìm.</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Thứ cần tìm</translation>
    </message>
</context>
<context>
    <name>Fitting</name>
    <message>
        <source>This is the main part. Press {key} again to see what has flown away too.</source>
        <translation>Đây là phần chính. Nhấn {key} lần nữa để xem cả những gì đã bay đi.</translation>
    </message>
</context>
<context>
    <name>Follow</name>
    <message>
        <source>Found no ship to follow. Point at one, or select one.</source>
        <translation>Không thấy con tàu nào để đi theo. Hãy trỏ vào hoặc chọn một con tàu.</translation>
    </message>
    <message>
        <source>Looking for a ship…</source>
        <translation>Đang tìm tàu…</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to generation</source>
        <translation>Đến thế hệ</translation>
    </message>
    <message>
        <source>Type a number such as 1000, 1e9 or 2^100. Type +50 or -50 to count from here.</source>
        <translation>Gõ một số như 1000, 1e9 hoặc 2^100. Gõ +50 hoặc -50 để tính từ đây.</translation>
    </message>
    <message>
        <source>This pattern starts at generation {generation}.</source>
        <translation>Mẫu này bắt đầu ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>Generation {generation}</source>
        <translation>Thế hệ {generation}</translation>
    </message>
    <message>
        <source>Go to a coordinate</source>
        <translation>Đến tọa độ</translation>
    </message>
    <message>
        <source>x and y</source>
        <translation>x và y</translation>
    </message>
    <message>
        <source>Two numbers, such as -120 45, or 1e9 2^40.</source>
        <translation>Hai số, ví dụ -120 45, hoặc 1e9 2^40.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Population graph</source>
        <translation>Đồ thị dân số</translation>
    </message>
    <message>
        <source>Click to go to a generation</source>
        <translation>Nhấp để đến một thế hệ</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Lôgarit</translation>
    </message>
    <message>
        <source>Space 1, 10, 100 and 1,000 evenly, so that small numbers show beside large ones</source>
        <translation>Đặt 1, 10, 100 và 1.000 cách đều nhau, để số nhỏ vẫn hiện rõ bên cạnh số lớn</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>Lưu CSV…</translation>
    </message>
    <message>
        <source>Save the generations and their populations as a table</source>
        <translation>Lưu các thế hệ và dân số thành bảng</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Đang lưu…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Đã lưu {name}.</translation>
    </message>
    <message>
        <source>Could not save the table.</source>
        <translation>Không lưu được bảng.</translation>
    </message>
    <message>
        <source>Save the population</source>
        <translation>Lưu dân số</translation>
    </message>
    <message>
        <source>{population} cells at generation {generation}</source>
        <translation>{population} ô ở thế hệ {generation}</translation>
    </message>
    <message>
        <source>Peak: {population} cells at generation {generation}</source>
        <translation>Đỉnh: {population} ô ở thế hệ {generation}</translation>
    </message>
    <message>
        <source>Counting the population…</source>
        <translation>Đang đếm dân số…</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Glidery help</source>
        <translation>Trợ giúp Glidery</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Những bước đầu</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>Đi xa hơn</translation>
    </message>
    <message>
        <source>Coming from Golly</source>
        <translation>Chuyển từ Golly sang</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Keys without Ctrl do not act while you type text. You can change any key in the preferences.</source>
        <translation>Các phím không kèm Ctrl không có tác dụng khi bạn đang gõ chữ. Bạn có thể đổi mọi phím trong phần tùy chọn.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Nhìn quanh</translation>
    </message>
    <message>
        <source>Try famous patterns</source>
        <translation>Thử các mẫu nổi tiếng</translation>
    </message>
    <message>
        <source>Go far</source>
        <translation>Đi thật xa</translation>
    </message>
    <message>
        <source>Keep your work</source>
        <translation>Giữ lại công việc</translation>
    </message>
    <message>
        <source>Find the rest</source>
        <translation>Tìm mọi thứ khác</translation>
    </message>
    <message>
        <source>{0} plays and pauses. {1} goes on by one generation, {2} goes back, and {3} returns to the start. The slider at the bottom right sets the speed.</source>
        <translation>{0} chạy và tạm dừng. {1} tiến một thế hệ, {2} lùi lại, còn {3} trở về lúc đầu. Thanh trượt ở góc dưới bên phải đặt tốc độ.</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <translation>Tự vẽ</translation>
    </message>
    <message>
        <source>Above the canvas, Random ({0}) scatters cells by chance, and Clear ({1}) empties it. Drag to bring cells to life, and with the right button to erase. {2} undoes.</source>
        <translation>Phía trên khung vẽ, Ngẫu nhiên ({0}) rải ô một cách tình cờ, còn Xóa ({1}) làm trống khung vẽ. Kéo để làm ô sống, kéo bằng nút phải để xóa. {2} hoàn tác.</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Học các luật</translation>
    </message>
    <message>
        <source>Learn ({0}), beside the library, shows the rules in pictures. Point at a cell, and it says why that cell will live or die.</source>
        <translation>Học ({0}), bên cạnh thư viện, minh họa các luật bằng hình. Trỏ vào một ô để biết vì sao ô đó sẽ sống hay chết.</translation>
    </message>
    <message>
        <source>The wheel zooms, and a drag with Space held moves the view. {0} fits the main body of the pattern, and a second press shows all of it, with whatever has flown away.</source>
        <translation>Con lăn thu phóng, còn giữ phím cách và kéo sẽ dời khung nhìn. {0} hiện vừa phần chính của mẫu, nhấn lần nữa sẽ hiện tất cả, kể cả những gì đã bay xa.</translation>
    </message>
    <message>
        <source>Choose a look</source>
        <translation>Chọn diện mạo</translation>
    </message>
    <message>
        <source>Looks ({0}) colours the cells, by their age or with trails for example, and switches between light and dark.</source>
        <translation>Diện mạo ({0}) tô màu các ô, chẳng hạn theo tuổi hoặc kèm vệt, và chuyển giữa sáng và tối.</translation>
    </message>
    <message>
        <source>Click a pattern in the library to see it, or drag it onto the canvas. “A short tour” goes from the blinker to a gun, and {0} searches by name.</source>
        <translation>Nhấp một mẫu trong thư viện để xem, hoặc kéo nó vào khung vẽ. Chuyến tham quan ngắn đi từ đèn nháy đến súng, còn {0} tìm theo tên.</translation>
    </message>
    <message>
        <source>Show a class</source>
        <translation>Trình bày trước lớp</translation>
    </message>
    <message>
        <source>Present ({0}) fills the screen with the library&apos;s patterns, one at a time. The arrow keys go from one to the next, and {1} ends it.</source>
        <translation>Trình chiếu ({0}) hiện lần lượt từng mẫu của thư viện trên toàn màn hình. Các phím mũi tên chuyển mẫu, còn {1} kết thúc.</translation>
    </message>
    <message>
        <source>Your tabs come back at the next launch, even after a crash. {0} saves a file, and {1} exports a picture or a film.</source>
        <translation>Các thẻ sẽ trở lại ở lần mở sau, kể cả sau sự cố. {0} lưu tệp, còn {1} xuất ảnh hoặc phim.</translation>
    </message>
    <message>
        <source>{0} finds any command. Type what you want, such as “gif” or “speed”.</source>
        <translation>{0} tìm mọi lệnh. Hãy gõ điều bạn muốn, như “gif” hay “tốc độ”.</translation>
    </message>
    <message>
        <source>{0} goes to any generation, even 2^100. The timeline goes back to any that you have passed.</source>
        <translation>{0} đi đến bất kỳ thế hệ nào, kể cả 2^100. Dòng thời gian quay về bất kỳ thế hệ nào đã qua.</translation>
    </message>
    <message>
        <source>Select, move and paste</source>
        <translation>Chọn, dời và dán</translation>
    </message>
    <message>
        <source>{0} selects, and a right click on the selection opens its menu. A paste floats until you click: {1} turns it, {2} advances it, and {3} shows what it will lead to.</source>
        <translation>{0} để chọn, và nhấp chuột phải lên vùng chọn để mở trình đơn của nó. Phần đang dán sẽ nổi cho tới khi bạn nhấp: {1} xoay nó, {2} cho nó tiến lên, và {3} cho xem trước kết quả.</translation>
    </message>
    <message>
        <source>Ask what it is</source>
        <translation>Hỏi xem nó là gì</translation>
    </message>
    <message>
        <source>Rest the pointer on an object for its name. {0} gives its period, speed and more, {1} counts all the objects, {2} draws the population, and {3} runs until all has settled.</source>
        <translation>Để con trỏ trên một vật thể để xem tên. {0} cho biết chu kỳ, tốc độ và nhiều điều khác, {1} đếm mọi vật thể, {2} vẽ đồ thị dân số, và {3} chạy đến khi mọi thứ ổn định.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Các luật khác</translation>
    </message>
    <message>
        <source>{0} chooses the rule and the grid: Life&apos;s kin, hexagons, triangles, Margolus blocks, WireWorld and more. Drop a .rule file on the window to add your own.</source>
        <translation>{0} chọn luật và lưới: họ hàng của Life, lục giác, tam giác, khối Margolus, WireWorld và hơn nữa. Thả một tệp .rule vào cửa sổ để thêm luật của bạn.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Xây dựng</translation>
    </message>
    <message>
        <source>With a ship floating or selected, {0} lists all its collisions. A part from the library, such as the Snark, snaps to a glider or a Herschel, and {1} gives a loop of parts another period. {2} rewinds the selected objects along their own paths.</source>
        <translation>Khi một con tàu đang nổi hoặc được chọn, {0} liệt kê mọi va chạm của nó. Một linh kiện trong thư viện, như Snark, tự hút vào tàu lượn hoặc Herschel, và {1} đổi chu kỳ của một vòng linh kiện. {2} tua ngược các vật được chọn theo đường đi của chúng.</translation>
    </message>
    <message>
        <source>Measure and label</source>
        <translation>Đo và ghi nhãn</translation>
    </message>
    <message>
        <source>{0} is a ruler, which between two ships also gives their lanes and timing. {1} adds labels, which are saved with the pattern.</source>
        <translation>{0} là thước; giữa hai con tàu, nó còn cho biết độ lệch làn và thời điểm. {1} thêm nhãn, được lưu cùng mẫu.</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>Thử một thay đổi</translation>
    </message>
    <message>
        <source>{0} duplicates the tab. {1} runs two tabs side by side, and {2} marks their differences.</source>
        <translation>{0} nhân đôi thẻ. {1} chạy hai thẻ cạnh nhau, và {2} đánh dấu các khác biệt.</translation>
    </message>
    <message>
        <source>Make a show</source>
        <translation>Tạo một màn diễn</translation>
    </message>
    <message>
        <source>A post from a forum plays with its own camera and captions. For a show of your own, press {0} at each view and generation that it should pass through.</source>
        <translation>Bài viết từ diễn đàn được phát với khung nhìn và phụ đề của chính nó. Để tạo màn diễn của riêng bạn, hãy nhấn {0} tại mỗi khung nhìn và thế hệ mà nó cần đi qua.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Chia sẻ</translation>
    </message>
    <message>
        <source>{0} exports a picture or a film. {1}, in the Edit menu, keeps the comments and labels. {2} opens a pattern, or a whole post, from the clipboard.</source>
        <translation>{0} xuất ảnh hoặc phim. {1}, trong trình đơn Sửa, giữ cả ghi chú và nhãn. {2} mở một mẫu, hoặc cả một bài đăng, từ bảng nhớ tạm.</translation>
    </message>
    <message>
        <source>Look for new objects</source>
        <translation>Tìm vật thể mới</translation>
    </message>
    <message>
        <source>{0}, under the Run menu, runs random soups in the background and counts what they leave. Open a rare object&apos;s soup to watch it form.</source>
        <translation>{0}, trong trình đơn Chạy, chạy ngầm các súp ngẫu nhiên và đếm những gì còn lại. Mở súp của một vật thể hiếm để xem nó hình thành.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Tập lệnh</translation>
    </message>
    <message>
        <source>The Scripts menu runs Python and Lua, and one undo takes back all that a script did. {0} opens a Python console.</source>
        <translation>Trình đơn Tập lệnh chạy Python và Lua, và một lần hoàn tác sẽ rút lại mọi việc tập lệnh đã làm. {0} mở bảng lệnh Python.</translation>
    </message>
    <message>
        <source>Your keys and files</source>
        <translation>Phím và tệp của bạn</translation>
    </message>
    <message>
        <source>Most keys are where you left them, and {0} lists them all. Golly&apos;s patterns, .rule files and scripts open as they are, and an installed Golly is found by itself.</source>
        <translation>Hầu hết các phím vẫn ở chỗ cũ, và {0} liệt kê tất cả. Mẫu, tệp .rule và tập lệnh của Golly mở được nguyên trạng, và Golly đã cài sẽ tự được tìm thấy.</translation>
    </message>
    <message>
        <source>No algorithm to choose</source>
        <translation>Không phải chọn thuật toán</translation>
    </message>
    <message>
        <source>Glidery picks the fastest way as the pattern runs. One slider stands for the step and the delay, and its right end is hyperspeed. {0} sets an exact step, which is here called a leap.</source>
        <translation>Glidery chọn cách nhanh nhất trong khi mẫu chạy. Một thanh trượt thay cho cả bước lẫn độ trễ, và đầu phải của nó là siêu tốc. {0} đặt một bước chính xác, ở đây gọi là bước nhảy.</translation>
    </message>
    <message>
        <source>The timeline is always on</source>
        <translation>Dòng thời gian luôn bật</translation>
    </message>
    <message>
        <source>Nothing needs recording: drag along it, or press {0} to step back. You can draw during a run. {1} goes back to the start, and {2} moves the start to now.</source>
        <translation>Không cần ghi lại gì: hãy kéo dọc theo nó, hoặc nhấn {0} để lùi một bước. Bạn có thể vẽ trong lúc chạy. {1} về ban đầu, và {2} lấy hiện tại làm ban đầu.</translation>
    </message>
    <message>
        <source>Layers are tabs</source>
        <translation>Lớp là các thẻ</translation>
    </message>
    <message>
        <source>{0} duplicates one. In place of tiled and stacked layers, {1} shows two side by side and {2} lays one over the other.</source>
        <translation>{0} nhân đôi một thẻ. Thay cho các lớp xếp ô và xếp chồng, {1} hiện hai thẻ cạnh nhau và {2} đặt thẻ này lên thẻ kia.</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>{0} floats the paste under the pointer. {1} changes its mode, and {2} places a copy and keeps it floating.</source>
        <translation>{0} cho phần dán nổi dưới con trỏ. {1} đổi kiểu dán, và {2} đặt một bản sao mà vẫn giữ nó nổi.</translation>
    </message>
    <message>
        <source>No script needed</source>
        <translation>Không cần tập lệnh</translation>
    </message>
    <message>
        <source>{0} does the work of oscar, {1} of goto, and {2} of pop-plot. {3} exports a GIF, and {4} converts to and from LifeHistory.</source>
        <translation>{0} làm việc của oscar, {1} của goto, và {2} của pop-plot. {3} xuất GIF, và {4} chuyển qua lại với LifeHistory.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Sách hướng dẫn (tiếng Anh)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Mục lục</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Trang trước</translation>
    </message>
    <message>
        <source>The list of pages</source>
        <translation>Danh sách các trang</translation>
    </message>
</context>
<context>
    <name>Identify</name>
    <message>
        <source>Point at an object, and press {key}.</source>
        <translation>Hãy trỏ vào một vật thể rồi nhấn {key}.</translation>
    </message>
    <message>
        <source>Each cell is coloured by how many generations it takes to repeat</source>
        <translation>Mỗi ô được tô màu theo số thế hệ để nó lặp lại</translation>
    </message>
    <message>
        <source>Cells with period {period}: {count}</source>
        <translation>Ô có chu kỳ {period}: {count}</translation>
    </message>
    <message>
        <source>Cells with shorter periods: {count}</source>
        <translation>Ô có chu kỳ ngắn hơn: {count}</translation>
    </message>
    <message>
        <source>Cells that never change: {count}</source>
        <translation>Ô không bao giờ đổi: {count}</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Nhận dạng</translation>
    </message>
    <message>
        <source>Identify the selection, or the whole pattern</source>
        <translation>Nhận dạng vùng chọn, hoặc toàn bộ mẫu</translation>
    </message>
    <message>
        <source>Find out what a pattern is called, whether it repeats, and how it moves.</source>
        <translation>Tìm xem mẫu có tên gì, có lặp lại không và di chuyển thế nào.</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Vùng chọn</translation>
    </message>
    <message>
        <source>One object</source>
        <translation>Một vật thể</translation>
    </message>
    <message>
        <source>{subject}, at generation {generation}.</source>
        <translation>{subject}, ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>Identifying…</source>
        <translation>Đang nhận dạng…</translation>
    </message>
    <message>
        <source>The period of each cell</source>
        <translation>Chu kỳ của từng ô</translation>
    </message>
    <message>
        <source>There is no object under the pointer.</source>
        <translation>Không có vật thể nào dưới con trỏ.</translation>
    </message>
    <message>
        <source>The pattern has been edited, so this answer may no longer be true.</source>
        <translation>Mẫu đã được sửa, nên kết quả này có thể không còn đúng.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Đã dừng trước khi xong.</translation>
    </message>
    <message>
        <source>Still looking. Esc stops it.</source>
        <translation>Vẫn đang tìm. Nhấn Esc để dừng.</translation>
    </message>
    <message>
        <source>Least rule</source>
        <translation>Luật nhỏ nhất</translation>
    </message>
    <message>
        <source>Greatest rule</source>
        <translation>Luật lớn nhất</translation>
    </message>
    <message>
        <source>{least} to {greatest}</source>
        <translation>{least} đến {greatest}</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Chu kỳ</translation>
    </message>
    <message>
        <source>Full period</source>
        <translation>Chu kỳ đầy đủ</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Chu kỳ hình dạng</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>The code for this shape in Catagolue, an online catalogue of such objects</source>
        <translation>Mã của hình này trong Catagolue, một danh mục trực tuyến về các vật thể như vậy</translation>
    </message>
    <message>
        <source>The fewest births and survivals that a rule needs for this to run just the same</source>
        <translation>Những điều kiện sinh và sống tối thiểu mà một luật cần có để mẫu này chạy y hệt</translation>
    </message>
    <message>
        <source>The most births and survivals that a rule may have for this to run just the same</source>
        <translation>Những điều kiện sinh và sống tối đa mà một luật được có để mẫu này chạy y hệt</translation>
    </message>
    <message>
        <source>How many generations it takes until even its slowest part has repeated</source>
        <translation>Số thế hệ để cả phần chậm nhất của nó cũng lặp lại</translation>
    </message>
    <message>
        <source>c is one cell each generation, so c/4 is one cell every four generations</source>
        <translation>c là một ô mỗi thế hệ, nên c/4 là một ô sau mỗi bốn thế hệ</translation>
    </message>
    <message>
        <source>Moves by</source>
        <translation>Độ dời</translation>
    </message>
    <message>
        <source>How many cells it moves to the right, and down, in one period</source>
        <translation>Số ô nó đi sang phải và đi xuống trong một chu kỳ</translation>
    </message>
    <message>
        <source>What it shoots out or leaves behind, each time that it repeats</source>
        <translation>Những gì nó bắn ra hoặc để lại sau mỗi lần lặp</translation>
    </message>
    <message>
        <source>How many cells are alive</source>
        <translation>Số ô đang sống</translation>
    </message>
    <message>
        <source>Cells over time</source>
        <translation>Số ô theo thời gian</translation>
    </message>
    <message>
        <source>The fewest and the most live cells that it has as it repeats</source>
        <translation>Số ô sống ít nhất và nhiều nhất của nó trong một chu kỳ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ</translation>
    </message>
    <message>
        <source>The width and the height, in cells, of the smallest box that holds it</source>
        <translation>Chiều rộng và chiều cao, tính bằng ô, của khung nhỏ nhất chứa nó</translation>
    </message>
    <message>
        <source>How many generations until it has the same shape again, perhaps turned or mirrored</source>
        <translation>Số thế hệ để nó có lại hình dạng cũ, có thể đã xoay hoặc lật</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Nhiệt</translation>
    </message>
    <message>
        <source>How many cells are born or die in a generation, on average</source>
        <translation>Số ô sinh ra hoặc chết đi trong một thế hệ, tính trung bình</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Độ biến động</translation>
    </message>
    <message>
        <source>The share of its cells that ever change, from 0 for none to 1 for all</source>
        <translation>Tỉ lệ các ô của nó có thay đổi, từ 0 là không ô nào đến 1 là mọi ô</translation>
    </message>
    <message>
        <source>Strict volatility</source>
        <translation>Độ biến động chặt</translation>
    </message>
    <message>
        <source>The share of its cells that take the whole period to repeat</source>
        <translation>Tỉ lệ các ô của nó cần trọn chu kỳ mới lặp lại</translation>
    </message>
    <message>
        <source>Each period makes</source>
        <translation>Mỗi chu kỳ tạo ra</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Số ô</translation>
    </message>
    <message>
        <source>How many generations it takes to repeat itself</source>
        <translation>Số thế hệ để nó lặp lại chính mình</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>still life</source>
        <translation>tĩnh vật</translation>
    </message>
    <message>
        <source>oscillator</source>
        <translation>bộ dao động</translation>
    </message>
    <message>
        <source>spaceship</source>
        <translation>tàu vũ trụ</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>súng</translation>
    </message>
    <message>
        <source>puffer</source>
        <translation>tàu nhả khói</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>mẫu sinh sản</translation>
    </message>
    <message>
        <source>steady growth</source>
        <translation>tăng trưởng đều</translation>
    </message>
    <message>
        <source>dies out</source>
        <translation>lụi tàn</translation>
    </message>
    <message>
        <source>settles</source>
        <translation>ổn định</translation>
    </message>
    <message>
        <source>no live cells</source>
        <translation>không có ô sống</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>chưa rõ</translation>
    </message>
    <message>
        <source>still active</source>
        <translation>vẫn hoạt động</translation>
    </message>
    <message>
        <source>orthogonal</source>
        <translation>thẳng</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>chéo</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>xiên</translation>
    </message>
    <message>
        <source>grows linearly</source>
        <translation>tăng trưởng tuyến tính</translation>
    </message>
    <message>
        <source>grows quadratically</source>
        <translation>tăng trưởng bậc hai</translation>
    </message>
    <message>
        <source>{kind}, period {period}</source>
        <translation>{kind}, chu kỳ {period}</translation>
    </message>
    <message>
        <source>{speed} {kind}</source>
        <translation>{kind} {speed}</translation>
    </message>
    <message>
        <source>within {count} generations it becomes: {what}</source>
        <translation>trong vòng {count} thế hệ sẽ trở thành: {what}</translation>
    </message>
    <message>
        <source>{what}, from about {count} generations on</source>
        <translation>{what}, từ khoảng {count} thế hệ trở đi</translation>
    </message>
    <message>
        <source>settled objects that move apart</source>
        <translation>các vật thể ổn định đang rời xa nhau</translation>
    </message>
    <message>
        <source>nothing found within {count} generations</source>
        <translation>không tìm thấy gì trong {count} thế hệ</translation>
    </message>
    <message>
        <source>{kind} after one generation</source>
        <translation>{kind} sau một thế hệ</translation>
    </message>
    <message>
        <source>{kind} after {count} generations</source>
        <translation>{kind} sau {count} thế hệ</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Press the new key here</source>
        <translation>Nhấn phím mới ở đây</translation>
    </message>
    <message>
        <source>Remove the keys</source>
        <translation>Gỡ các phím</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Về ban đầu</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Đặt lại tất cả</translation>
    </message>
    <message>
        <source>{key} is already the key of {commands}.</source>
        <translation>{key} đã là phím của {commands}.</translation>
    </message>
    <message>
        <source>It shares a key with {commands}, and only one can have it.</source>
        <translation>Lệnh này trùng phím với {commands}, và chỉ một lệnh dùng được phím đó.</translation>
    </message>
    <message>
        <source>Choose a command, and press its new key. Keys without Ctrl or Alt do not act in text.</source>
        <translation>Chọn một lệnh rồi nhấn phím mới cho nó. Các phím không kèm Ctrl hoặc Alt không có tác dụng khi gõ chữ.</translation>
    </message>
    <message>
        <source>Reassign the key</source>
        <translation>Gán lại phím này</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Thêm phím</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Arrow</source>
        <translation>Mũi tên</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Đường viền</translation>
    </message>
    <message>
        <source>Always shown</source>
        <translation>Luôn hiện</translation>
    </message>
    <message>
        <source>Shown from now</source>
        <translation>Hiện từ bây giờ</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Khác…</translation>
    </message>
    <message>
        <source>for</source>
        <translation>trong</translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation>Thứ được vẽ khi kéo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>When it is shown</source>
        <translation>Khi nào nó hiện</translation>
    </message>
    <message>
        <source>The generations for which it is shown</source>
        <translation>Số thế hệ mà nó hiện</translation>
    </message>
    <message>
        <source>Usual colour</source>
        <translation>Màu thường dùng</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Đỏ</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Cam</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Xanh lá</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Xanh dương</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Tím</translation>
    </message>
    <message>
        <source>Drag to move or reshape it. Right-click to remove it.</source>
        <translation>Kéo để dời hoặc đổi hình. Nhấp chuột phải để xóa.</translation>
    </message>
    <message>
        <source>Click to add a label, or drag to draw.</source>
        <translation>Nhấp để thêm nhãn, hoặc kéo để vẽ.</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source>Cannot show the paths: {reason}</source>
        <translation>Không hiện được đường bay: {reason}</translation>
    </message>
    <message>
        <source>there are too many cells in sight</source>
        <translation>có quá nhiều ô trong khung nhìn</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Show how many neighbours</source>
        <translation>Hiện số ô lân cận</translation>
    </message>
    <message>
        <source>Show what will change</source>
        <translation>Hiện những gì sẽ đổi</translation>
    </message>
    <message>
        <source>A dot has the cell&apos;s next colour.</source>
        <translation>Chấm tròn mang màu kế tiếp của ô.</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>Thử với</translation>
    </message>
    <message>
        <source>Open it, with large cells</source>
        <translation>Mở nó, với các ô lớn</translation>
    </message>
    <message>
        <source>Point at any cell to see what becomes of it, and why.</source>
        <translation>Trỏ vào ô bất kỳ để xem nó sẽ ra sao, và vì sao.</translation>
    </message>
    <message>
        <source>About to be born</source>
        <translation>Sắp sinh ra</translation>
    </message>
    <message>
        <source>About to die</source>
        <translation>Sắp chết</translation>
    </message>
    <message>
        <source>The rules of {rule}</source>
        <translation>Các luật của {rule}</translation>
    </message>
    <message>
        <source>From an even generation</source>
        <translation>Từ một thế hệ chẵn</translation>
    </message>
    <message>
        <source>From an odd generation</source>
        <translation>Từ một thế hệ lẻ</translation>
    </message>
    <message>
        <source>Cells are marked only in rules where they feel just the nearest ones.</source>
        <translation>Các ô chỉ được đánh dấu trong những luật mà chúng chỉ chịu ảnh hưởng của các ô gần nhất.</translation>
    </message>
    <message>
        <source>Zoom in to see the marks: the cells are too small for now.</source>
        <translation>Hãy phóng to để thấy các dấu: hiện các ô quá nhỏ.</translation>
    </message>
    <message>
        <source>Nothing ever changes in this rule.</source>
        <translation>Trong luật này không có gì thay đổi.</translation>
    </message>
    <message>
        <source>The bold lines cut the grid into blocks of four cells. Those in this table change, and the others stay. Then the lines move by one cell, across and down.</source>
        <translation>Các đường đậm chia lưới thành những khối bốn ô. Các khối trong bảng này thay đổi, còn các khối khác giữ nguyên. Sau đó các đường dời đi một ô, sang ngang và xuống dưới.</translation>
    </message>
    <message>
        <source>A cell has four parts, one on each side. Each part crosses to the neighbour on its side, and a table says what the parts that arrive in a cell become.</source>
        <translation>Mỗi ô có bốn phần, mỗi cạnh một phần. Mỗi phần đi sang ô lân cận ở cạnh đó, và một bảng cho biết các phần đến một ô sẽ trở thành gì.</translation>
    </message>
    <message>
        <source>Each cell counts the live cells among the {number} around it. Then all change at once.</source>
        <translation>Mỗi ô đếm số ô sống trong {number} ô quanh nó. Rồi tất cả cùng đổi một lúc.</translation>
    </message>
    <message>
        <source>Each cell counts “{state}” among the {number} around it. Then all change at once.</source>
        <translation>Mỗi ô đếm số ô “{state}” trong {number} ô quanh nó. Rồi tất cả cùng đổi một lúc.</translation>
    </message>
    <message>
        <source>Each cell looks at its neighbours, and takes one of {states} states by a table.</source>
        <translation>Mỗi ô nhìn các ô lân cận, rồi nhận một trong {states} trạng thái theo một bảng.</translation>
    </message>
    <message>
        <source>Two rules take turns, one generation each.</source>
        <translation>Hai luật luân phiên nhau, mỗi luật một thế hệ.</translation>
    </message>
    <message>
        <source>A cell that dies fades away, and none is born there until it has gone.</source>
        <translation>Ô chết sẽ mờ dần, và không ô nào sinh ra ở đó cho đến khi nó mất hẳn.</translation>
    </message>
    <message>
        <source>Empty space comes alive here, so cells are shown by how they differ from it.</source>
        <translation>Ở đây khoảng trống cũng sống dậy, nên các ô được hiện theo chỗ khác với nền.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Sinh ra</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Sống tiếp</translation>
    </message>
    <message>
        <source>Loneliness</source>
        <translation>Cô đơn</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Chật chội</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Chết</translation>
    </message>
    <message>
        <source>An empty cell with {neighbours} comes to life.</source>
        <translation>Ô trống có {neighbours} sẽ sống dậy.</translation>
    </message>
    <message>
        <source>A live cell with {neighbours} lives on.</source>
        <translation>Ô sống có {neighbours} sẽ sống tiếp.</translation>
    </message>
    <message>
        <source>With {neighbours}, it becomes “{state}”.</source>
        <translation>Khi có {neighbours}, nó trở thành “{state}”.</translation>
    </message>
    <message>
        <source>A live cell with {neighbours} dies.</source>
        <translation>Ô sống có {neighbours} sẽ chết.</translation>
    </message>
    <message>
        <source>It always becomes “{state}”.</source>
        <translation>Nó luôn trở thành “{state}”.</translation>
    </message>
    <message>
        <source>With {neighbours}, that depends on where they are.</source>
        <translation>Khi có {neighbours}, điều đó tùy vào vị trí của chúng.</translation>
    </message>
    <message>
        <source>By the table for its block, a cell is born here.</source>
        <translation>Theo bảng cho khối của nó, một ô sẽ sinh ra ở đây.</translation>
    </message>
    <message>
        <source>By the table for its block, this cell lives on.</source>
        <translation>Theo bảng cho khối của nó, ô này sống tiếp.</translation>
    </message>
    <message>
        <source>By the table for its block, this cell dies.</source>
        <translation>Theo bảng cho khối của nó, ô này chết.</translation>
    </message>
    <message>
        <source>By the table for its block, this cell stays empty.</source>
        <translation>Theo bảng cho khối của nó, ô này vẫn trống.</translation>
    </message>
    <message>
        <source>{neighbours} in these places</source>
        <translation>{neighbours} ở các vị trí này</translation>
    </message>
    <message>
        <source>With {neighbours}, a cell is born here.</source>
        <translation>Vì có {neighbours}, một ô sinh ra ở đây.</translation>
    </message>
    <message>
        <source>With {neighbours}, this cell lives on.</source>
        <translation>Vì có {neighbours}, ô này sống tiếp.</translation>
    </message>
    <message>
        <source>With {neighbours}, this cell dies of loneliness.</source>
        <translation>Vì có {neighbours}, ô này chết do cô đơn.</translation>
    </message>
    <message>
        <source>With {neighbours}, this cell dies of crowding.</source>
        <translation>Vì có {neighbours}, ô này chết do chật chội.</translation>
    </message>
    <message>
        <source>With {neighbours}, this cell dies.</source>
        <translation>Vì có {neighbours}, ô này chết.</translation>
    </message>
    <message>
        <source>With {neighbours}, this cell stays empty.</source>
        <translation>Vì có {neighbours}, ô này vẫn trống.</translation>
    </message>
    <message>
        <source>“{before}” stays as it is.</source>
        <translation>“{before}” giữ nguyên.</translation>
    </message>
    <message>
        <source>“{before}” becomes “{after}”.</source>
        <translation>“{before}” trở thành “{after}”.</translation>
    </message>
    <message>
        <source>It has {neighbours}, counting only “{state}”.</source>
        <translation>Nó có {neighbours}, chỉ tính “{state}”.</translation>
    </message>
    <message>
        <source>no neighbours</source>
        <translation>0 ô lân cận</translation>
    </message>
    <message>
        <source>1 neighbour</source>
        <translation>1 ô lân cận</translation>
    </message>
    <message>
        <source>any number of neighbours</source>
        <translation>số ô lân cận bất kỳ</translation>
    </message>
    <message>
        <source>more</source>
        <translation>nhiều hơn</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first} hoặc {last}</translation>
    </message>
    <message>
        <source>{counts} neighbours</source>
        <translation>{counts} ô lân cận</translation>
    </message>
</context>
<context>
    <name>Lettering</name>
    <message>
        <source>Type text as cells</source>
        <translation>Gõ chữ thành ô</translation>
    </message>
    <message>
        <source>At most 20,000 characters can be typed as cells.</source>
        <translation>Chỉ gõ được tối đa 20.000 ký tự thành ô.</translation>
    </message>
    <message>
        <source>These characters cannot be typed as cells: {characters}</source>
        <translation>Không thể gõ các ký tự này thành ô: {characters}</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Save to the library</source>
        <translation>Lưu vào thư viện</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>A name cannot start with a dot, or contain any of {signs}</source>
        <translation>Tên không được bắt đầu bằng dấu chấm, hay chứa ký tự nào trong {signs}</translation>
    </message>
    <message>
        <source>This folder already has a pattern of that name.</source>
        <translation>Thư mục này đã có một mẫu trùng tên.</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Thêm thư mục</translation>
    </message>
    <message>
        <source>There are no live cells to save.</source>
        <translation>Không có ô sống nào để lưu.</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Mẫu của tôi</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Các luật khác</translation>
    </message>
    <message>
        <source>Golly&apos;s patterns</source>
        <translation>Mẫu của Golly</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Các mẫu</translation>
    </message>
    <message>
        <source>Repeat time {count}</source>
        <translation>Thời gian lặp {count}</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Tĩnh vật</translation>
    </message>
    <message>
        <source>Oscillator, period {period}</source>
        <translation>Bộ dao động, chu kỳ {period}</translation>
    </message>
    <message>
        <source>{speed} spaceship, period {period}</source>
        <translation>Tàu vũ trụ {speed}, chu kỳ {period}</translation>
    </message>
    <message>
        <source>Gun, period {period}</source>
        <translation>Súng, chu kỳ {period}</translation>
    </message>
    <message>
        <source>{speed} puffer, period {period}</source>
        <translation>Tàu nhả khói {speed}, chu kỳ {period}</translation>
    </message>
    <message>
        <source>{speed} orthogonal</source>
        <translation>{speed} đi thẳng</translation>
    </message>
    <message>
        <source>{speed} diagonal</source>
        <translation>{speed} đi chéo</translation>
    </message>
    <message>
        <source>Lasts {count} generations</source>
        <translation>Kéo dài {count} thế hệ</translation>
    </message>
    <message>
        <source>{count} cells</source>
        <translation>{count} ô</translation>
    </message>
    <message>
        <source>repeats in {count} generations</source>
        <translation>lặp lại sau {count} thế hệ</translation>
    </message>
    <message>
        <source>Discovery: {facts}.</source>
        <translation>Phát hiện: {facts}.</translation>
    </message>
    <message>
        <source>Found on all shelves</source>
        <translation>Tìm thấy trên mọi kệ</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Kệ</translation>
    </message>
    <message>
        <source>Choose which patterns to list</source>
        <translation>Chọn các mẫu cần liệt kê</translation>
    </message>
    <message>
        <source>Open in new tab</source>
        <translation>Mở trong thẻ mới</translation>
    </message>
    <message>
        <source>Give it a tab that stays while you go on browsing</source>
        <translation>Cho nó một thẻ riêng, vẫn còn đó khi bạn xem tiếp</translation>
    </message>
    <message>
        <source>Add it to the tab that you are working on. You can also drag it there.</source>
        <translation>Thêm nó vào thẻ bạn đang làm. Bạn cũng có thể kéo nó vào đó.</translation>
    </message>
    <message>
        <source>Files to read: {count}</source>
        <translation>Số tệp còn phải đọc: {count}</translation>
    </message>
    <message>
        <source>Double-click to open it.</source>
        <translation>Nhấp đúp để mở.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Đặt vào</translation>
    </message>
    <message>
        <source>Search: glider, gun, pulsar…</source>
        <translation>Tìm: tàu lượn, súng, sao xung…</translation>
    </message>
    <message>
        <source>Nothing matches. Try a name, a kind, a period such as p15, or a speed.</source>
        <translation>Không có gì khớp. Hãy thử một tên, một loại, một chu kỳ như p15, hoặc một tốc độ.</translation>
    </message>
    <message>
        <source>No patterns here yet. Select cells and choose “Save to the library”.</source>
        <translation>Ở đây chưa có mẫu nào. Hãy chọn các ô rồi dùng “Lưu vào thư viện”.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Bắt đầu từ đây</translation>
    </message>
    <message>
        <source>All built-in patterns</source>
        <translation>Mọi mẫu có sẵn</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Tĩnh vật</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Bộ dao động</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Tàu vũ trụ</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Súng</translation>
    </message>
    <message>
        <source>Puffers and rakes</source>
        <translation>Tàu nhả khói và tàu rải</translation>
    </message>
    <message>
        <source>Long-lived (methuselahs)</source>
        <translation>Sống lâu (methuselah)</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>Tăng trưởng vô tận</translation>
    </message>
    <message>
        <source>Eaters and circuitry</source>
        <translation>Bộ nuốt và mạch</translation>
    </message>
    <message>
        <source>Reactions and fuses</source>
        <translation>Phản ứng và dây cháy</translation>
    </message>
    <message>
        <source>Holds: {what}</source>
        <translation>Có chứa: {what}</translation>
    </message>
    <message>
        <source>{count} different objects</source>
        <translation>{count} vật thể khác nhau</translation>
    </message>
</context>
<context>
    <name>Looks</name>
    <message>
        <source>Looks</source>
        <translation>Kiểu ô</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Hoàng hôn</translation>
    </message>
    <message>
        <source>Cells are born orange, and turn violet with age</source>
        <translation>Các ô sinh ra màu cam, rồi ngả tím khi già đi</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>Plain squares. The preferences can give them your own colours.</source>
        <translation>Các ô vuông trơn. Bạn có thể đặt màu riêng cho chúng trong phần tùy chọn.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Tuổi</translation>
    </message>
    <message>
        <source>Cells go through the rainbow as they grow older</source>
        <translation>Các ô đổi qua các màu cầu vồng khi già đi</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Vệt</translation>
    </message>
    <message>
        <source>Whatever moves leaves a fading trail</source>
        <translation>Mọi thứ di chuyển đều để lại vệt mờ dần</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Đèn neon</translation>
    </message>
    <message>
        <source>Glowing outlines, at their best in the dark</source>
        <translation>Các viền phát sáng, đẹp nhất trên nền tối</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Than hồng</translation>
    </message>
    <message>
        <source>Cells are born hot, and leave smoke</source>
        <translation>Các ô sinh ra nóng rực, và để lại khói</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Đồng cỏ</translation>
    </message>
    <message>
        <source>Round green cells that leave straw</source>
        <translation>Các ô tròn màu xanh lá, để lại rơm</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Quân cờ</translation>
    </message>
    <message>
        <source>Counters on a board, as Conway played it</source>
        <translation>Các quân trên bàn cờ, như Conway đã chơi</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Như tác giả viết</translation>
    </message>
    <message>
        <source>The colours that this pattern&apos;s author chose</source>
        <translation>Màu do tác giả của mẫu này chọn</translation>
    </message>
    <message>
        <source>Light or dark, as your desktop is</source>
        <translation>Sáng hoặc tối, theo màn hình nền của bạn</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Selection</source>
        <translation>&amp;Vùng chọn</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Chạy</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Cô&amp;ng cụ</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Mẫu</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>Tập &amp;lệnh</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Chuyển đổi</translation>
    </message>
    <message>
        <source>Soup search</source>
        <translation>Tìm trong súp</translation>
    </message>
    <message>
        <source>Move or resize</source>
        <translation>Dời hoặc đổi cỡ</translation>
    </message>
    <message>
        <source>Advance or rewind</source>
        <translation>Tiến hoặc lùi</translation>
    </message>
    <message>
        <source>Fill or repeat</source>
        <translation>Tô hoặc lặp</translation>
    </message>
    <message>
        <source>Marks and states</source>
        <translation>Dấu và trạng thái</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Cọ vẽ</translation>
    </message>
    <message>
        <source>Paste exactly</source>
        <translation>Dán chính xác</translation>
    </message>
    <message>
        <source>Finders</source>
        <translation>Bộ tìm</translation>
    </message>
</context>
<context>
    <name>Moving</name>
    <message>
        <source>Right and down</source>
        <translation>Sang phải và xuống</translation>
    </message>
    <message>
        <source>Move by an offset</source>
        <translation>Dời một đoạn</translation>
    </message>
    <message>
        <source>Move to a position</source>
        <translation>Dời đến vị trí</translation>
    </message>
    <message>
        <source>Top-left x and y</source>
        <translation>x và y của góc trên trái</translation>
    </message>
    <message>
        <source>That is outside the grid.</source>
        <translation>Chỗ đó nằm ngoài lưới.</translation>
    </message>
    <message>
        <source>Its top-left corner goes to {place}.</source>
        <translation>Góc trên trái của nó sẽ đến {place}.</translation>
    </message>
    <message>
        <source>Cells that land outside the grid will be lost.</source>
        <translation>Các ô rơi ra ngoài lưới sẽ bị mất.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Something went wrong, but your pattern is safe: {error}</source>
        <translation>Đã có lỗi, nhưng mẫu của bạn vẫn an toàn: {error}</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>In: {ship}. Nothing comes out.</source>
        <translation>Vào: {ship}. Không có gì đi ra.</translation>
    </message>
    <message>
        <source>In: {ship}. Out: {made}, {delay} generations later.</source>
        <translation>Vào: {ship}. Ra: {made}, sau {delay} thế hệ.</translation>
    </message>
    <message>
        <source>In: {ship}. Out: a gap in the stream of its gun.</source>
        <translation>Vào: {ship}. Ra: một chỗ trống trong luồng của súng.</translation>
    </message>
    <message>
        <source>It works only once.</source>
        <translation>Nó chỉ dùng được một lần.</translation>
    </message>
    <message>
        <source>It cannot take a steady stream.</source>
        <translation>Nó không nhận được một dòng liên tục.</translation>
    </message>
    <message>
        <source>gliders</source>
        <translation>tàu lượn</translation>
    </message>
    <message>
        <source>Signals must be at least {count} generations apart, in multiples of {period}.</source>
        <translation>Các tín hiệu phải cách nhau ít nhất {count} thế hệ, theo bội số của {period}.</translation>
    </message>
    <message>
        <source>Signals must be at least {count} generations apart.</source>
        <translation>Các tín hiệu phải cách nhau ít nhất {count} thế hệ.</translation>
    </message>
    <message>
        <source>The chain of {parts} parts has a delay of {delay}.</source>
        <translation>Chuỗi {parts} linh kiện có độ trễ {delay}.</translation>
    </message>
    <message>
        <source>The chain of {parts} parts has a delay of {delay}, and a repeat time of {count}.</source>
        <translation>Chuỗi {parts} linh kiện có độ trễ {delay}, và thời gian lặp {count}.</translation>
    </message>
    <message>
        <source>Its output misses the next input by {place}.</source>
        <translation>Đầu ra của nó lệch đầu vào kế tiếp {place}.</translation>
    </message>
    <message>
        <source>Its output misses the next input by {lanes}.</source>
        <translation>Đầu ra của nó lệch đầu vào kế tiếp {lanes}.</translation>
    </message>
    <message>
        <source>The glider has the wrong colour, so use one reflector of the other sort: one that keeps or changes it.</source>
        <translation>Tàu lượn sai màu, nên hãy dùng một bộ phản xạ thuộc loại kia: loại giữ màu hoặc loại đổi màu.</translation>
    </message>
    <message>
        <source>Its output meets the next input, but out of step with an oscillator.</source>
        <translation>Đầu ra của nó gặp đầu vào kế tiếp, nhưng lệch nhịp với một bộ dao động.</translation>
    </message>
    <message>
        <source>It closes a loop of period {period}.</source>
        <translation>Nó khép một vòng có chu kỳ {period}.</translation>
    </message>
    <message>
        <source>Its output meets the next part&apos;s input.</source>
        <translation>Đầu ra của nó gặp đầu vào của linh kiện kế tiếp.</translation>
    </message>
    <message>
        <source>Its input misses the line of ships by {lanes}.</source>
        <translation>Đầu vào của nó lệch hàng tàu {lanes}.</translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation>1 làn</translation>
    </message>
    <message>
        <source>{count} lanes</source>
        <translation>{count} làn</translation>
    </message>
    <message>
        <source>It would touch something at {place}.</source>
        <translation>Nó sẽ chạm vào thứ gì đó tại {place}.</translation>
    </message>
    <message>
        <source>Something would be wrecked at {place}.</source>
        <translation>Sẽ có thứ bị phá hỏng tại {place}.</translation>
    </message>
    <message>
        <source>The first of these {ships} uses it up.</source>
        <translation>Chiếc đầu tiên trong các {ships} này sẽ dùng hết nó.</translation>
    </message>
    <message>
        <source>Out of step: these {ships} come in the wrong phase of its oscillator.</source>
        <translation>Lệch nhịp: các {ships} này đến sai pha của bộ dao động.</translation>
    </message>
    <message>
        <source>Out of step: it needs {ships} a multiple of {period} apart, and these are {gap}.</source>
        <translation>Lệch nhịp: nó cần các {ships} cách nhau một bội số của {period}, mà ở đây là {gap}.</translation>
    </message>
    <message>
        <source>Too fast: it needs {count} generations between {ships}, and these have {gap}.</source>
        <translation>Quá nhanh: nó cần {count} thế hệ giữa các {ships}, mà ở đây là {gap}.</translation>
    </message>
    <message>
        <source>These {ships}, {gap} generations apart, would wreck it.</source>
        <translation>Các {ships} này, cách nhau {gap} thế hệ, sẽ phá hỏng nó.</translation>
    </message>
    <message>
        <source>signals</source>
        <translation>tín hiệu</translation>
    </message>
    <message>
        <source>The ships that come out are stopped further on, and do no harm.</source>
        <translation>Các tàu đi ra bị chặn ở phía trước, và không gây hại.</translation>
    </message>
    <message>
        <source>No signal comes here yet.</source>
        <translation>Chưa có tín hiệu nào đến đây.</translation>
    </message>
    <message>
        <source>Only the next {count} generations were checked.</source>
        <translation>Chỉ mới kiểm tra {count} thế hệ tiếp theo.</translation>
    </message>
    <message>
        <source>Trying it here…</source>
        <translation>Đang thử nó ở đây…</translation>
    </message>
    <message>
        <source>It cannot snap here: {reason}.</source>
        <translation>Không bắt dính được ở đây: {reason}.</translation>
    </message>
    <message>
        <source>Move its ringed input near a signal, and it snaps. Hold Shift to stop that.</source>
        <translation>Đưa đầu vào được khoanh tròn lại gần một tín hiệu, nó sẽ tự hút vào. Giữ Shift để ngăn việc đó.</translation>
    </message>
    <message>
        <source>Move its ringed input near a signal, and it snaps. Hold Ctrl to stop that. X flips it.</source>
        <translation>Đưa đầu vào được khoanh tròn lại gần một tín hiệu, nó sẽ tự hút vào. Giữ Ctrl để ngăn việc đó. X lật nó.</translation>
    </message>
    <message>
        <source>Testing whether the passing ships fit it…</source>
        <translation>Đang thử xem các tàu đi qua có hợp với nó không…</translation>
    </message>
    <message>
        <source>Ships that had already passed this place, and will fly on: {count}.</source>
        <translation>Số tàu đã đi qua chỗ này và sẽ bay tiếp: {count}.</translation>
    </message>
    <message>
        <source>Ships in its way, which will be removed: {count}.</source>
        <translation>Số tàu chắn đường nó và sẽ bị xóa: {count}.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Xóa chúng</translation>
    </message>
    <message>
        <source>The loop&apos;s period: {period} ({change}).</source>
        <translation>Chu kỳ của vòng: {period} ({change}).</translation>
    </message>
    <message>
        <source>The ships&apos; journey, in generations: {change}.</source>
        <translation>Hành trình của tàu, tính theo thế hệ: {change}.</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>It lands {offset} from where it was copied.</source>
        <translation>Nó rơi xuống cách chỗ được sao chép {offset}.</translation>
    </message>
    <message>
        <source>Paste mode</source>
        <translation>Kiểu dán</translation>
    </message>
    <message>
        <source>Generations to look ahead</source>
        <translation>Số thế hệ xem trước</translation>
    </message>
    <message>
        <source>Add cells (Or)</source>
        <translation>Thêm ô (Or)</translation>
    </message>
    <message>
        <source>Replace area (Copy)</source>
        <translation>Thay vùng (Copy)</translation>
    </message>
    <message>
        <source>Toggle cells (Xor)</source>
        <translation>Đảo ô (Xor)</translation>
    </message>
    <message>
        <source>Keep overlap (And)</source>
        <translation>Giữ phần chồng (And)</translation>
    </message>
    <message>
        <source>There are no cells to paste.</source>
        <translation>Không có ô nào để dán.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Đang đọc…</translation>
    </message>
    <message>
        <source>At {place}</source>
        <translation>Tại {place}</translation>
    </message>
    <message>
        <source>, generation {phase:+}</source>
        <translation>, thế hệ {phase:+}</translation>
    </message>
    <message>
        <source>Click to place it here, or drag to move it.</source>
        <translation>Nhấp để đặt vào đây, hoặc kéo để di chuyển.</translation>
    </message>
    <message>
        <source>Click to place it. D places a copy, and the arrow keys move it.</source>
        <translation>Nhấp để đặt. Phím D đặt một bản sao, còn các phím mũi tên di chuyển nó.</translation>
    </message>
    <message>
        <source>This pattern was made for the rule {theirs}, but the tab uses {ours}.</source>
        <translation>Mẫu này được tạo cho luật {theirs}, nhưng thẻ đang dùng {ours}.</translation>
    </message>
    <message>
        <source>Could not paste.</source>
        <translation>Không dán được.</translation>
    </message>
    <message>
        <source>Switch to its rule</source>
        <translation>Chuyển sang luật đó</translation>
    </message>
    <message>
        <source>In amber: generation {number}</source>
        <translation>Màu hổ phách: thế hệ {number}</translation>
    </message>
    <message>
        <source>There is no position to go by, so click where it should go.</source>
        <translation>Không có vị trí để theo, nên hãy bấm vào chỗ muốn đặt.</translation>
    </message>
    <message>
        <source>Nothing was pasted, since {place} is outside the grid.</source>
        <translation>Chưa dán gì, vì {place} nằm ngoài lưới.</translation>
    </message>
    <message>
        <source>Pasted at {place}.</source>
        <translation>Đã dán tại {place}.</translation>
    </message>
    <message>
        <source>The mode was: {mode}.</source>
        <translation>Kiểu dán: {mode}.</translation>
    </message>
    <message>
        <source>That is the nearest place where it behaves as it did.</source>
        <translation>Đó là chỗ gần nhất mà nó vẫn hoạt động như trước.</translation>
    </message>
    <message>
        <source>It was advanced by one generation, to be in step with this tab.</source>
        <translation>Nó đã được tiến thêm một thế hệ để khớp nhịp với thẻ này.</translation>
    </message>
    <message>
        <source>Cells outside the grid, which were left out: {count}.</source>
        <translation>Số ô nằm ngoài lưới, đã bị bỏ: {count}.</translation>
    </message>
</context>
<context>
    <name>PatternNames</name>
    <message>
        <source>acorn</source>
        <translation>quả sồi</translation>
    </message>
    <message>
        <source>aircraft carrier</source>
        <translation>tàu sân bay</translation>
    </message>
    <message>
        <source>bakery</source>
        <translation>tiệm bánh</translation>
    </message>
    <message>
        <source>barge</source>
        <translation>sà lan</translation>
    </message>
    <message>
        <source>beacon</source>
        <translation>đèn hiệu</translation>
    </message>
    <message>
        <source>beehive</source>
        <translation>tổ ong</translation>
    </message>
    <message>
        <source>bi-block</source>
        <translation>khối đôi</translation>
    </message>
    <message>
        <source>bi-loaf</source>
        <translation>ổ bánh đôi</translation>
    </message>
    <message>
        <source>blinker</source>
        <translation>đèn nháy</translation>
    </message>
    <message>
        <source>block</source>
        <translation>khối</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>thuyền</translation>
    </message>
    <message>
        <source>canoe</source>
        <translation>xuồng</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>đồng hồ</translation>
    </message>
    <message>
        <source>diehard</source>
        <translation>kẻ sống dai</translation>
    </message>
    <message>
        <source>eater1</source>
        <translation>bộ nuốt 1</translation>
    </message>
    <message>
        <source>figure-8</source>
        <translation>hình số tám</translation>
    </message>
    <message>
        <source>Garden of Eden</source>
        <translation>Vườn Địa đàng</translation>
    </message>
    <message>
        <source>glider</source>
        <translation>tàu lượn</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>súng tàu lượn Gosper</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>cái mũ</translation>
    </message>
    <message>
        <source>honey farm</source>
        <translation>trại ong</translation>
    </message>
    <message>
        <source>HWSS</source>
        <translation>tàu hạng nặng (HWSS)</translation>
    </message>
    <message>
        <source>infinite growth</source>
        <translation>tăng trưởng vô hạn</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>thiên hà Kok</translation>
    </message>
    <message>
        <source>loaf</source>
        <translation>ổ bánh</translation>
    </message>
    <message>
        <source>long barge</source>
        <translation>sà lan dài</translation>
    </message>
    <message>
        <source>long boat</source>
        <translation>thuyền dài</translation>
    </message>
    <message>
        <source>long ship</source>
        <translation>tàu thủy dài</translation>
    </message>
    <message>
        <source>LWSS</source>
        <translation>tàu hạng nhẹ (LWSS)</translation>
    </message>
    <message>
        <source>mango</source>
        <translation>quả xoài</translation>
    </message>
    <message>
        <source>MWSS</source>
        <translation>tàu hạng trung (MWSS)</translation>
    </message>
    <message>
        <source>paperclip</source>
        <translation>kẹp giấy</translation>
    </message>
    <message>
        <source>pentadecathlon</source>
        <translation>mười lăm nhịp</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>cái ao</translation>
    </message>
    <message>
        <source>puffer train</source>
        <translation>đoàn tàu nhả khói</translation>
    </message>
    <message>
        <source>pulsar</source>
        <translation>sao xung</translation>
    </message>
    <message>
        <source>queen bee shuttle</source>
        <translation>con thoi ong chúa</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>pentomino chữ R</translation>
    </message>
    <message>
        <source>rabbits</source>
        <translation>bầy thỏ</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>tàu thủy</translation>
    </message>
    <message>
        <source>ship-tie</source>
        <translation>cặp tàu thủy</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>súng tàu lượn Simkin</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>con rắn</translation>
    </message>
    <message>
        <source>spacefiller</source>
        <translation>mẫu lấp đầy không gian</translation>
    </message>
    <message>
        <source>toad</source>
        <translation>con cóc</translation>
    </message>
    <message>
        <source>traffic light</source>
        <translation>đèn giao thông</translation>
    </message>
    <message>
        <source>tub</source>
        <translation>cái chậu</translation>
    </message>
    <message>
        <source>twin bees shuttle</source>
        <translation>con thoi ong đôi</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Chung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>The wheel zooms, two fingers pan</source>
        <translation>Con lăn thu phóng, hai ngón dời khung nhìn</translation>
    </message>
    <message>
        <source>The wheel pans, two fingers zoom</source>
        <translation>Con lăn dời khung nhìn, hai ngón thu phóng</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>Ô sống</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Nền</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>Con lăn chuột</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>The language changes at the next launch.</source>
        <translation>Ngôn ngữ sẽ đổi ở lần mở sau.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Hiệu năng</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Automatic (recommended)</source>
        <translation>Tự động (nên dùng)</translation>
    </message>
    <message>
        <source>Best for chaos and bounded grids (Tiles)</source>
        <translation>Tốt nhất cho hỗn loạn và lưới có biên (Tiles)</translation>
    </message>
    <message>
        <source>Best for repeating patterns (HashLife)</source>
        <translation>Tốt nhất cho mẫu lặp lại (HashLife)</translation>
    </message>
    <message>
        <source>Best for streams of gliders (StreamLife)</source>
        <translation>Tốt nhất cho các dòng tàu lượn (StreamLife)</translation>
    </message>
    <message>
        <source>Graphics card, for large random patterns</source>
        <translation>Card đồ họa, cho các mẫu ngẫu nhiên lớn</translation>
    </message>
    <message>
        <source>NVIDIA graphics card (CUDA)</source>
        <translation>Card đồ họa NVIDIA (CUDA)</translation>
    </message>
    <message>
        <source>These affect only the speed. A pattern always comes out the same.</source>
        <translation>Các mục này chỉ ảnh hưởng đến tốc độ. Kết quả của một mẫu luôn như nhau.</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Giới hạn bộ nhớ</translation>
    </message>
    <message>
        <source>Processor threads</source>
        <translation>Số luồng xử lý</translation>
    </message>
    <message>
        <source>Way of computing</source>
        <translation>Cách tính toán</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Mặc định</translation>
    </message>
</context>
<context>
    <name>Present</name>
    <message>
        <source>Press {key} to leave.
The arrow keys change the pattern.</source>
        <translation>Nhấn {key} để thoát.
Các phím mũi tên đổi mẫu.</translation>
    </message>
    <message>
        <source>Generation {count}</source>
        <translation>Thế hệ {count}</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Cancel  (Esc)</source>
        <translation>Hủy  (Esc)</translation>
    </message>
    <message>
        <source>Getting ready for this computer. This happens only once.</source>
        <translation>Đang chuẩn bị cho máy tính này. Việc này chỉ diễn ra một lần.</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Đang chọn…</translation>
    </message>
    <message>
        <source>Going back to generation {goal}…</source>
        <translation>Đang lùi về thế hệ {goal}…</translation>
    </message>
    <message>
        <source>Going to generation {goal}: now at {reached}…</source>
        <translation>Đang đến thế hệ {goal}: hiện ở {reached}…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Đang xử lý…</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Keeping your tabs for next time…</source>
        <translation>Đang giữ các thẻ cho lần sau…</translation>
    </message>
    <message>
        <source>Could not keep a recovery copy of {name}, so save it yourself.</source>
        <translation>Không giữ được bản khôi phục của {name}, vì vậy bạn hãy tự lưu.</translation>
    </message>
    <message>
        <source>Bringing back your tabs…</source>
        <translation>Đang khôi phục các thẻ…</translation>
    </message>
    <message>
        <source>Listing the closed tabs…</source>
        <translation>Đang liệt kê các thẻ đã đóng…</translation>
    </message>
    <message>
        <source>Reopening the tab…</source>
        <translation>Đang mở lại thẻ…</translation>
    </message>
    <message>
        <source>There is no closed tab to reopen.</source>
        <translation>Không có thẻ đã đóng nào để mở lại.</translation>
    </message>
    <message>
        <source>{name} (older)</source>
        <translation>{name} (cũ hơn)</translation>
    </message>
    <message>
        <source>Some tabs need a newer version of Glidery. They are safe in {path}</source>
        <translation>Một số thẻ cần phiên bản Glidery mới hơn. Chúng vẫn an toàn trong {path}</translation>
    </message>
    <message>
        <source>Some tabs could not be opened now. They will be back at the next launch.</source>
        <translation>Hiện chưa mở được một số thẻ. Chúng sẽ trở lại ở lần khởi động sau.</translation>
    </message>
    <message>
        <source>{names} has changed since you last had it open, so both versions are open.</source>
        <translation>{names} đã thay đổi từ lần cuối bạn mở, nên cả hai phiên bản đều được mở.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Đã khôi phục</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mở thư mục</translation>
    </message>
    <message>
        <source>Open what is left</source>
        <translation>Mở phần còn lại</translation>
    </message>
    <message>
        <source>The recovery files of {count} of your tabs are damaged. They are kept in {path}</source>
        <translation>Tệp khôi phục của {count} thẻ bị hỏng. Chúng được giữ trong {path}</translation>
    </message>
    <message>
        <source>Recently closed tabs</source>
        <translation>Các thẻ vừa đóng</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>chưa lưu</translation>
    </message>
    <message>
        <source>Unsaved work that you cleared or replaced is here too, marked “earlier”.</source>
        <translation>Phần việc chưa lưu mà bạn đã xóa hoặc thay thế cũng ở đây, có ghi “bản trước”.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Mở lại</translation>
    </message>
    <message>
        <source>{name} (earlier)</source>
        <translation>{name} (bản trước)</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>line {number}: {cause}</source>
        <translation>dòng {number}: {cause}</translation>
    </message>
    <message>
        <source>{name} in the archive: {cause}</source>
        <translation>{name} trong tệp nén: {cause}</translation>
    </message>
    <message>
        <source>{file}, line {number}: {cause}</source>
        <translation>{file}, dòng {number}: {cause}</translation>
    </message>
    <message>
        <source>{cause} (character {number} of the rule {rule})</source>
        <translation>{cause} (ký tự thứ {number} của luật {rule})</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>tệp này trống</translation>
    </message>
    <message>
        <source>this is binary data, not a pattern (text in UTF-16 or UTF-32 needs a byte-order mark)</source>
        <translation>đây là dữ liệu nhị phân, không phải một mẫu (văn bản UTF-16 hoặc UTF-32 cần có dấu thứ tự byte)</translation>
    </message>
    <message>
        <source>the archive holds no pattern</source>
        <translation>tệp nén không chứa mẫu nào</translation>
    </message>
    <message>
        <source>the gzip data ends early: the file was cut short</source>
        <translation>dữ liệu gzip kết thúc sớm: tệp đã bị cắt cụt</translation>
    </message>
    <message>
        <source>the zip archive is damaged or was cut short ({detail})</source>
        <translation>tệp zip bị hỏng hoặc bị cắt cụt ({detail})</translation>
    </message>
    <message>
        <source>the picture is damaged or was cut short</source>
        <translation>hình ảnh bị hỏng hoặc bị cắt cụt</translation>
    </message>
    <message>
        <source>no pattern was found in the text: it is not {kinds}, an apgcode or a link to Catagolue</source>
        <translation>không tìm thấy mẫu nào trong văn bản: nó không phải {kinds}, apgcode hay liên kết tới Catagolue</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MB of text, after decompression</source>
        <translation>tệp quá lớn: giới hạn là {size} MB văn bản, sau khi giải nén</translation>
    </message>
    <message>
        <source>the header should read x = WIDTH, y = HEIGHT, rule = RULE</source>
        <translation>dòng tiêu đề phải có dạng x = WIDTH, y = HEIGHT, rule = RULE</translation>
    </message>
    <message>
        <source>unexpected character {character} in the cell data</source>
        <translation>ký tự không mong đợi {character} trong dữ liệu ô</translation>
    </message>
    <message>
        <source>unexpected character {character} in a macrocell node</source>
        <translation>ký tự không mong đợi {character} trong một nút macrocell</translation>
    </message>
    <message>
        <source>unexpected character {character} in the apgcode</source>
        <translation>ký tự không mong đợi {character} trong apgcode</translation>
    </message>
    <message>
        <source>unexpected character {character}</source>
        <translation>ký tự không mong đợi {character}</translation>
    </message>
    <message>
        <source>the pattern ends in the middle of a run: a count has no symbol after it</source>
        <translation>mẫu kết thúc giữa chừng: sau một số đếm không có ký hiệu nào</translation>
    </message>
    <message>
        <source>the macrocell file is incomplete: it has no single root node</source>
        <translation>tệp macrocell chưa đầy đủ: nó không có một nút gốc duy nhất</translation>
    </message>
    <message>
        <source>the closing ! is missing, so the pattern may have been cut short</source>
        <translation>thiếu dấu ! ở cuối, nên có thể mẫu đã bị cắt cụt</translation>
    </message>
    <message>
        <source>cell states were converted to those of the rule {rule}</source>
        <translation>trạng thái các ô đã được đổi sang trạng thái của luật {rule}</translation>
    </message>
    <message>
        <source>an apgcode of several layers needs its rule, as in xq1_03_3/g3b2s</source>
        <translation>apgcode nhiều lớp cần có luật đi kèm, ví dụ xq1_03_3/g3b2s</translation>
    </message>
    <message>
        <source>the apgcode&apos;s layers do not spell the states of the rule {rule}</source>
        <translation>các lớp của apgcode không khớp với các trạng thái của luật {rule}</translation>
    </message>
    <message>
        <source>no closed loop of parts was found here</source>
        <translation>không tìm thấy vòng linh kiện khép kín nào ở đây</translation>
    </message>
    <message>
        <source>this loop has no reflectors that send a ship back the way it came</source>
        <translation>vòng này không có các bộ phản xạ đưa tàu quay lại hướng cũ</translation>
    </message>
    <message>
        <source>the catalyst</source>
        <translation>vật xúc tác</translation>
    </message>
    <message>
        <source>{name} is not a still life in this rule</source>
        <translation>{name} không phải là tĩnh vật trong luật này</translation>
    </message>
    <message>
        <source>the search for catalysts</source>
        <translation>việc tìm vật xúc tác</translation>
    </message>
    <message>
        <source>catalysts are sought within {count} generations at most</source>
        <translation>chỉ tìm vật xúc tác trong tối đa {count} thế hệ</translation>
    </message>
    <message>
        <source>{name} must be at least {least}</source>
        <translation>{name} phải ít nhất là {least}</translation>
    </message>
    <message>
        <source>catalysts are found for a reaction up to {count} cells across</source>
        <translation>chỉ tìm được vật xúc tác cho phản ứng rộng tối đa {count} ô</translation>
    </message>
    <message>
        <source>the list of catalysts</source>
        <translation>danh sách vật xúc tác</translation>
    </message>
    <message>
        <source>there are no catalysts to try</source>
        <translation>không có vật xúc tác nào để thử</translation>
    </message>
    <message>
        <source>a solution may have {count} catalysts at most</source>
        <translation>một lời giải có tối đa {count} vật xúc tác</translation>
    </message>
    <message>
        <source>there is no reaction to find catalysts for</source>
        <translation>không có phản ứng nào để tìm vật xúc tác</translation>
    </message>
    <message>
        <source>to find catalysts, the reaction must be {count} cells from the grid&apos;s edges</source>
        <translation>để tìm vật xúc tác, phản ứng phải cách mép lưới {count} ô</translation>
    </message>
    <message>
        <source>a catalyst that is kept</source>
        <translation>một vật xúc tác được giữ lại</translation>
    </message>
    <message>
        <source>the catalysts that are kept must be still lifes that touch nothing</source>
        <translation>các vật xúc tác được giữ lại phải là tĩnh vật không chạm vào gì</translation>
    </message>
    <message>
        <source>the catalysts may have {count} orientations in all</source>
        <translation>các vật xúc tác có tổng cộng tối đa {count} hướng</translation>
    </message>
    <message>
        <source>catalysts cannot be found on triangles or in Margolus blocks</source>
        <translation>không thể tìm vật xúc tác trên lưới tam giác hay trong khối Margolus</translation>
    </message>
    <message>
        <source>catalysts cannot be found among boundary cells</source>
        <translation>không thể tìm vật xúc tác giữa các ô biên</translation>
    </message>
    <message>
        <source>{name} has no live cells</source>
        <translation>{name} không có ô sống nào</translation>
    </message>
    <message>
        <source>{name} is over {count} cells across</source>
        <translation>{name} rộng hơn {count} ô</translation>
    </message>
    <message>
        <source>the search</source>
        <translation>việc tìm kiếm</translation>
    </message>
    <message>
        <source>the finders need a rule of two states, or its History or Super</source>
        <translation>các bộ tìm cần luật hai trạng thái, hoặc dạng History hay Super của nó</translation>
    </message>
    <message>
        <source>the finders need a rule in which a cell feels only the eight around it</source>
        <translation>các bộ tìm cần luật mà mỗi ô chỉ chịu tác động của tám ô quanh nó</translation>
    </message>
    <message>
        <source>the finders need a rule in which empty space stays empty</source>
        <translation>các bộ tìm cần luật mà khoảng trống vẫn luôn trống</translation>
    </message>
    <message>
        <source>the problem is too large: its area, with a border, times its generations is over {most} cells</source>
        <translation>bài toán quá lớn: vùng của nó, kể cả viền, nhân với số thế hệ vượt quá {most} ô</translation>
    </message>
    <message>
        <source>the area to search is empty</source>
        <translation>vùng cần tìm trống rỗng</translation>
    </message>
    <message>
        <source>the finders work over 1 to {most} generations</source>
        <translation>các bộ tìm làm việc trong 1 đến {most} thế hệ</translation>
    </message>
    <message>
        <source>a symmetry is one of {names}, not {name}</source>
        <translation>đối xứng phải là một trong {names}, không phải {name}</translation>
    </message>
    <message>
        <source>a quarter turn needs an area whose sides are both odd or both even</source>
        <translation>đối xứng một phần tư vòng cần vùng có hai cạnh cùng lẻ hoặc cùng chẵn</translation>
    </message>
    <message>
        <source>every period is even in a rule whose background flashes</source>
        <translation>mọi chu kỳ đều chẵn trong luật có nền nhấp nháy</translation>
    </message>
    <message>
        <source>a ship needs an area that is clear of the bounded grid&apos;s edges</source>
        <translation>tàu cần một vùng cách xa mép của lưới hữu hạn</translation>
    </message>
    <message>
        <source>select some live cells to weld</source>
        <translation>hãy chọn vài ô sống để hàn</translation>
    </message>
    <message>
        <source>a weld takes at most {most} live cells</source>
        <translation>một mối hàn nhận tối đa {most} ô sống</translation>
    </message>
    <message>
        <source>{name} names two rules, and was read as LifeViewer reads it: {rule}</source>
        <translation>{name} là tên của hai luật, và đã được hiểu theo cách của LifeViewer: {rule}</translation>
    </message>
    <message>
        <source>the undecided cells, which are written ?, were read as dead</source>
        <translation>các ô chưa xác định, viết là ?, đã được đọc là ô chết</translation>
    </message>
    <message>
        <source>a {family} rule&apos;s grid is P (plane) or T (torus)</source>
        <translation>lưới của luật {family} là P (mặt phẳng) hoặc T (hình xuyến)</translation>
    </message>
    <message>
        <source>a {family} rule&apos;s grid needs even sides, and an even shift if it has one</source>
        <translation>lưới của luật {family} cần các cạnh chẵn, và độ lệch chẵn nếu có</translation>
    </message>
    <message>
        <source>its cells are not all alike</source>
        <translation>các ô của nó không giống nhau</translation>
    </message>
    <message>
        <source>the rule {rule} is of the {family} family, which Glidery does not run; nor do Golly and LifeViewer</source>
        <translation>luật {rule} thuộc họ {family}, họ mà Glidery không chạy; Golly và LifeViewer cũng vậy</translation>
    </message>
    <message>
        <source>the grid comes once, after both rules</source>
        <translation>lưới chỉ được ghi một lần, sau cả hai luật</translation>
    </message>
    <message>
        <source>only two rules can take turns</source>
        <translation>chỉ hai luật có thể luân phiên nhau</translation>
    </message>
    <message>
        <source>the script is too long: only its first {limit} words are run</source>
        <translation>tập lệnh quá dài: chỉ {limit} từ đầu tiên được chạy</translation>
    </message>
    <message>
        <source>the script&apos;s first pastes were not made: {cause}</source>
        <translation>các lệnh dán đầu tiên của tập lệnh chưa được thực hiện: {cause}</translation>
    </message>
    <message>
        <source>what the script has done to the cells cannot be run backwards</source>
        <translation>không thể chạy ngược những gì tập lệnh đã làm với các ô</translation>
    </message>
    <message>
        <source>a snippet of the script is too large: the limits are {side} cells a side, {area} in its box, and {time} generations</source>
        <translation>một mẩu mẫu trong tập lệnh quá lớn: giới hạn là {side} ô mỗi cạnh, {area} ô trong khung của nó, và {time} thế hệ</translation>
    </message>
    <message>
        <source>the script&apos;s paste</source>
        <translation>lệnh dán của tập lệnh</translation>
    </message>
    <message>
        <source>the script pastes too much: the limit is {limit} cells a generation</source>
        <translation>tập lệnh dán quá nhiều: giới hạn là {limit} ô mỗi thế hệ</translation>
    </message>
    <message>
        <source>another search is running in {folder}; stop or pause that one first</source>
        <translation>một cuộc tìm kiếm khác đang chạy trong {folder}; hãy dừng hoặc tạm dừng nó trước</translation>
    </message>
    <message>
        <source>something else has changed {file}, so this search is in {folder}</source>
        <translation>{file} đã bị thứ khác thay đổi, nên cuộc tìm kiếm này nằm trong {folder}</translation>
    </message>
    <message>
        <source>the rule is empty</source>
        <translation>luật đang để trống</translation>
    </message>
    <message>
        <source>a rule needs birth and survival counts, as in B3/S23</source>
        <translation>luật cần có số lân cận để sinh và để sống sót, như B3/S23</translation>
    </message>
    <message>
        <source>neighbour count {count} is out of range: a cell has 8 neighbours</source>
        <translation>số lân cận {count} nằm ngoài phạm vi: mỗi ô có 8 ô lân cận</translation>
    </message>
    <message>
        <source>letter {letter} is not valid after count {count}</source>
        <translation>chữ {letter} không hợp lệ sau số {count}</translation>
    </message>
    <message>
        <source>unknown rule {rule}: it is not built in, and {file} is not in {places}</source>
        <translation>không rõ luật {rule}: nó không có sẵn, và không có {file} trong {places}</translation>
    </message>
    <message>
        <source>the {format} format cannot hold {what}; save it as {other} instead</source>
        <translation>định dạng {format} không chứa được {what}; hãy lưu thành {other}</translation>
    </message>
    <message>
        <source>{cause} does not fit in the {size} MB allowed</source>
        <translation>{cause} không vừa trong {size} MB được phép</translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation>mẫu</translation>
    </message>
    <message>
        <source>the map of periods</source>
        <translation>bản đồ chu kỳ</translation>
    </message>
    <message>
        <source>ships cannot be aimed on triangles or in Margolus blocks</source>
        <translation>không thể nhắm tàu trên lưới tam giác hoặc trong khối Margolus</translation>
    </message>
    <message>
        <source>the file&apos;s text</source>
        <translation>văn bản của tệp</translation>
    </message>
    <message>
        <source>the pattern was opened at generation {generation}, so that its blocks lie as they do in LifeViewer</source>
        <translation>mẫu được mở ở thế hệ {generation}, để các khối của nó nằm đúng như trong LifeViewer</translation>
    </message>
    <message>
        <source>LifeViewer will put this pattern one cell further from its grid&apos;s top and left edges</source>
        <translation>LifeViewer sẽ đặt mẫu này cách mép trên và mép trái của lưới thêm một ô</translation>
    </message>
    <message>
        <source>the list of the pattern&apos;s objects</source>
        <translation>danh sách các vật thể của mẫu</translation>
    </message>
    <message>
        <source>The pattern is spread too widely to tell its objects apart. Select a smaller part.</source>
        <translation>Mẫu trải quá rộng nên không thể tách các vật thể. Hãy chọn một phần nhỏ hơn.</translation>
    </message>
    <message>
        <source>Objects can be told apart among up to {count} cells. Select a smaller part.</source>
        <translation>Chỉ tách được các vật thể trong tối đa {count} ô. Hãy chọn một phần nhỏ hơn.</translation>
    </message>
    <message>
        <source>only still lifes, oscillators and ships can be rewound or advanced; see x {x}, y {y}</source>
        <translation>chỉ có thể lùi hoặc tiến tĩnh vật, bộ dao động và tàu vũ trụ; xem x {x}, y {y}</translation>
    </message>
    <message>
        <source>in this rule odd and even generations differ, so objects move by an even number</source>
        <translation>trong luật này thế hệ lẻ và thế hệ chẵn khác nhau, nên các vật thể dịch đi một số chẵn</translation>
    </message>
    <message>
        <source>its range is over {count}</source>
        <translation>tầm của nó lớn hơn {count}</translation>
    </message>
    <message>
        <source>its cells are triangles on a bounded grid</source>
        <translation>các ô của nó là tam giác trên lưới có biên</translation>
    </message>
    <message>
        <source>objects cannot be told apart in this rule, because {cause}</source>
        <translation>không tách được các vật thể trong luật này, vì {cause}</translation>
    </message>
    <message>
        <source>a cell feels more than the eight around it</source>
        <translation>mỗi ô chịu tác động của nhiều hơn tám ô quanh nó</translation>
    </message>
    <message>
        <source>empty space does not stay empty</source>
        <translation>khoảng trống không giữ nguyên là trống</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Không có tệp hoặc thư mục này</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Không có quyền truy cập</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Ổ đĩa đã hết chỗ</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Hệ thống tệp chỉ cho đọc</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Đây là một thư mục</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Rule</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>The rule as text, or its name</source>
        <translation>Luật dạng văn bản, hoặc tên của luật</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>Rules that have a name</source>
        <translation>Các luật có tên</translation>
    </message>
    <message>
        <source>Random cells under this rule. Click them to start again.</source>
        <translation>Các ô ngẫu nhiên theo luật này. Nhấp vào để bắt đầu lại.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Replace this tab&apos;s pattern with a start that suits the rule, and play. Undo brings it back.</source>
        <translation>Thay mẫu của thẻ này bằng một khởi đầu hợp với luật, rồi chạy. Hoàn tác sẽ đưa mẫu cũ trở lại.</translation>
    </message>
    <message>
        <source>Play an example</source>
        <translation>Chạy một ví dụ</translation>
    </message>
    <message>
        <source>Use the rule as its file defines it, instead of this tab&apos;s own version</source>
        <translation>Dùng luật như tệp của nó định nghĩa, thay cho phiên bản riêng của thẻ này</translation>
    </message>
    <message>
        <source>Use the file&apos;s table</source>
        <translation>Dùng bảng của tệp</translation>
    </message>
    <message>
        <source>Back to the gallery</source>
        <translation>Về bộ sưu tập</translation>
    </message>
    <message>
        <source>Choose among well-known rules</source>
        <translation>Chọn trong các luật nổi tiếng</translation>
    </message>
    <message>
        <source>Customise</source>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>Make a rule of your own, find more named rules, or give the grid edges</source>
        <translation>Tự tạo luật, tìm thêm các luật có tên, hoặc đặt biên cho lưới</translation>
    </message>
    <message>
        <source>Reading the rule&apos;s file…</source>
        <translation>Đang đọc tệp của luật…</translation>
    </message>
    <message>
        <source>The cells outside this grid will be removed. Undo brings them back.</source>
        <translation>Các ô nằm ngoài lưới này sẽ bị xóa. Hoàn tác sẽ đưa chúng trở lại.</translation>
    </message>
    <message>
        <source>A rule says which cells live and die. Choose one below, or type one such as B36/S23.</source>
        <translation>Luật quyết định ô nào sống, ô nào chết. Hãy chọn một luật bên dưới, hoặc gõ một luật như B36/S23.</translation>
    </message>
    <message>
        <source>B3/S23 means that a cell is born with 3 live neighbours, and survives with 2 or 3.</source>
        <translation>B3/S23 nghĩa là một ô sinh ra khi có 3 ô lân cận sống, và sống tiếp khi có 2 hoặc 3.</translation>
    </message>
    <message>
        <source>This tab has its own table for {rule}, which differs from the file in {folder}.</source>
        <translation>Thẻ này có bảng riêng cho {rule}, khác với tệp trong {folder}.</translation>
    </message>
    <message>
        <source>This is {rule}.</source>
        <translation>Đây là {rule}.</translation>
    </message>
    <message>
        <source>From a rule file in {folder}.</source>
        <translation>Từ một tệp luật trong {folder}.</translation>
    </message>
    <message>
        <source>From a rule file that the pattern carries.</source>
        <translation>Từ tệp luật đi kèm trong mẫu.</translation>
    </message>
    <message>
        <source>Empty space comes alive here, so cells are shown by how they differ from it.</source>
        <translation>Ở đây khoảng trống cũng sống dậy, nên các ô được hiện theo chỗ khác với nền.</translation>
    </message>
    <message>
        <source>Character {number}: {reason}.</source>
        <translation>Ký tự thứ {number}: {reason}.</translation>
    </message>
    <message>
        <source>A dead cell with {count} live neighbours is born</source>
        <translation>Ô chết có {count} ô lân cận sống sẽ sinh ra</translation>
    </message>
    <message>
        <source>A live cell with {count} live neighbours survives</source>
        <translation>Ô sống có {count} ô lân cận sống sẽ sống sót</translation>
    </message>
    <message>
        <source>Which cells are neighbours</source>
        <translation>Những ô nào là lân cận</translation>
    </message>
    <message>
        <source>All eight (Moore)</source>
        <translation>Cả tám (Moore)</translation>
    </message>
    <message>
        <source>Six (hexagonal)</source>
        <translation>Sáu (lục giác)</translation>
    </message>
    <message>
        <source>Four (von Neumann)</source>
        <translation>Bốn (von Neumann)</translation>
    </message>
    <message>
        <source>Three hexagons (tripod)</source>
        <translation>Ba lục giác (kiềng ba chân)</translation>
    </message>
    <message>
        <source>The count whose arrangements are shown</source>
        <translation>Số ô lân cận có các cách sắp xếp đang hiện</translation>
    </message>
    <message>
        <source>{count}{letter}: this arrangement of live neighbours, turned or flipped any way</source>
        <translation>{count}{letter}: cách sắp xếp này của các ô lân cận sống, dù xoay hay lật</translation>
    </message>
    <message>
        <source>Born with {count}</source>
        <translation>Sinh ra với {count}</translation>
    </message>
    <message>
        <source>Survives with {count}</source>
        <translation>Sống sót với {count}</translation>
    </message>
    <message>
        <source>The kind of rule</source>
        <translation>Loại luật</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Họ luật</translation>
    </message>
    <message>
        <source>Dead or alive</source>
        <translation>Chết hoặc sống</translation>
    </message>
    <message>
        <source>Generations: cells fade away</source>
        <translation>Generations: ô mờ dần</translation>
    </message>
    <message>
        <source>History: cells leave a trail</source>
        <translation>History: ô để lại vệt</translation>
    </message>
    <message>
        <source>Super: trails, colours and labels</source>
        <translation>Super: vệt, màu và nhãn</translation>
    </message>
    <message>
        <source>Investigator: fixed cells for experiments</source>
        <translation>Investigator: ô cố định để thử nghiệm</translation>
    </message>
    <message>
        <source>Larger than Life: many neighbours</source>
        <translation>Larger than Life: nhiều ô lân cận</translation>
    </message>
    <message>
        <source>Margolus: blocks of four change together</source>
        <translation>Margolus: các khối bốn ô cùng thay đổi</translation>
    </message>
    <message>
        <source>PCA: particles cross from cell to cell</source>
        <translation>PCA: các hạt đi từ ô này sang ô khác</translation>
    </message>
    <message>
        <source>Alternating: two rules take turns</source>
        <translation>Luân phiên: hai luật thay nhau</translation>
    </message>
    <message>
        <source>Wolfram: one row makes the next</source>
        <translation>Wolfram: hàng này sinh ra hàng kế</translation>
    </message>
    <message>
        <source>Ant: it turns by the colour under it</source>
        <translation>Kiến: rẽ theo màu của ô bên dưới</translation>
    </message>
    <message>
        <source>Machines and rule files</source>
        <translation>Máy và tệp luật</translation>
    </message>
    <message>
        <source>Square (Moore)</source>
        <translation>Hình vuông (Moore)</translation>
    </message>
    <message>
        <source>Diamond (von Neumann)</source>
        <translation>Hình thoi (von Neumann)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Hình tròn</translation>
    </message>
    <message>
        <source>Smaller circle (Euclidean)</source>
        <translation>Hình tròn nhỏ (Euclid)</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>Bàn cờ thẳng hàng</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Chữ thập</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Chữ X</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Ngôi sao</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Dấu thăng</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Lục giác</translation>
    </message>
    <message>
        <source>Asterisk, on hexagons</source>
        <translation>Hoa thị, trên lục giác</translation>
    </message>
    <message>
        <source>Tripod, on hexagons</source>
        <translation>Ba chân, trên lục giác</translation>
    </message>
    <message>
        <source>Wolfram&apos;s number for the rule</source>
        <translation>Số Wolfram của luật</translation>
    </message>
    <message>
        <source>A rule or its name. The two must be of one family, with the same neighbours and states.</source>
        <translation>Một luật hoặc tên của nó. Hai luật phải cùng họ, có cùng ô lân cận và trạng thái.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Tam giác</translation>
    </message>
    <message>
        <source>Gaussian weights</source>
        <translation>Trọng số Gauss</translation>
    </message>
    <message>
        <source>All twelve that touch it</source>
        <translation>Cả mười hai ô chạm vào nó</translation>
    </message>
    <message>
        <source>Three that share an edge</source>
        <translation>Ba ô chung cạnh</translation>
    </message>
    <message>
        <source>Nine that share only a corner</source>
        <translation>Chín ô chỉ chung góc</translation>
    </message>
    <message>
        <source>Three that face it across a corner</source>
        <translation>Ba ô đối diện qua góc</translation>
    </message>
    <message>
        <source>Six that point the other way</source>
        <translation>Sáu ô hướng ngược lại</translation>
    </message>
    <message>
        <source>Six that point the same way</source>
        <translation>Sáu ô cùng hướng</translation>
    </message>
    <message>
        <source>Nine that do not face it across a corner</source>
        <translation>Chín ô không đối diện qua góc</translation>
    </message>
    <message>
        <source>Counts of live neighbours, such as 3-5,9</source>
        <translation>Số ô lân cận sống, ví dụ 3-5,9</translation>
    </message>
    <message>
        <source>How far away the furthest neighbours are</source>
        <translation>Khoảng cách tới ô lân cận xa nhất</translation>
    </message>
    <message>
        <source>Number of states</source>
        <translation>Số trạng thái</translation>
    </message>
    <message>
        <source>A letter for each colour: L for left, R for right, U for back, N for no turn</source>
        <translation>Mỗi màu một chữ: L rẽ trái, R rẽ phải, U quay lại, N đi thẳng</translation>
    </message>
    <message>
        <source>The machines that are built in, your own rule files, and those of Golly</source>
        <translation>Các máy có sẵn, tệp luật của bạn và tệp luật của Golly</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bán kính</translation>
    </message>
    <message>
        <source>One rule</source>
        <translation>Một luật</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Luật kia</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Số hiệu</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Hướng rẽ</translation>
    </message>
    <message>
        <source>Born with</source>
        <translation>Sinh ra với</translation>
    </message>
    <message>
        <source>Survives with</source>
        <translation>Sống sót với</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Lân cận</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>The shape of the grid</source>
        <translation>Hình dạng của lưới</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Vô hạn</translation>
    </message>
    <message>
        <source>Box with walls</source>
        <translation>Hộp có tường</translation>
    </message>
    <message>
        <source>Torus: edges wrap round</source>
        <translation>Hình xuyến: các mép nối vòng</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Chai Klein</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Mặt xạ ảnh</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Mặt cầu</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Chiều rộng tính bằng ô</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Chiều cao tính bằng ô</translation>
    </message>
    <message>
        <source>The pair of edges that is shifted, or twisted in a Klein bottle</source>
        <translation>Cặp cạnh bị lệch, hoặc bị xoắn trong chai Klein</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Trên và dưới</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Trái và phải</translation>
    </message>
    <message>
        <source>How many cells those edges are shifted by</source>
        <translation>Các cạnh đó lệch bao nhiêu ô</translation>
    </message>
    <message>
        <source>shifted by</source>
        <translation>lệch</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Lưới</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Cạnh</translation>
    </message>
    <message>
        <source>Open under another rule…</source>
        <translation>Mở theo luật khác…</translation>
    </message>
    <message>
        <source>Could not make the folder {folder}.</source>
        <translation>Không tạo được thư mục {folder}.</translation>
    </message>
    <message>
        <source>{neighbours} neighbours
{states} states</source>
        <translation>{neighbours} ô lân cận
{states} trạng thái</translation>
    </message>
    <message>
        <source>Its cells reach too far for so small a picture.</source>
        <translation>Tầm của các ô quá xa so với hình nhỏ này.</translation>
    </message>
    <message>
        <source>This rule could not be previewed.</source>
        <translation>Không xem trước được luật này.</translation>
    </message>
    <message>
        <source>Could not add the rule.</source>
        <translation>Không thêm được luật.</translation>
    </message>
    <message>
        <source>Reading the rule…</source>
        <translation>Đang đọc luật…</translation>
    </message>
    <message>
        <source>Use it in this tab</source>
        <translation>Dùng trong thẻ này</translation>
    </message>
    <message>
        <source>{name} is now one of your rules.</source>
        <translation>{name} đã được thêm vào các luật của bạn.</translation>
    </message>
    <message>
        <source>The one before it is kept as {files}.</source>
        <translation>Bản trước đó được giữ lại với tên {files}.</translation>
    </message>
    <message>
        <source>Replace mine, and keep a copy</source>
        <translation>Thay bản của tôi, và giữ một bản sao</translation>
    </message>
    <message>
        <source>Use it in this tab only</source>
        <translation>Chỉ dùng trong thẻ này</translation>
    </message>
    <message>
        <source>You already have a different {files}, which stays as it is.</source>
        <translation>Bạn đã có một {files} khác, và nó vẫn được giữ nguyên.</translation>
    </message>
    <message>
        <source>Use the file&apos;s</source>
        <translation>Dùng bảng của tệp</translation>
    </message>
    <message>
        <source>Keep the tab&apos;s</source>
        <translation>Giữ bảng của thẻ</translation>
    </message>
    <message>
        <source>The file of {rule} now has too few states for the cells of this tab.</source>
        <translation>Tệp của {rule} giờ có quá ít trạng thái cho các ô của thẻ này.</translation>
    </message>
    <message>
        <source>{file} has changed, and was read again.</source>
        <translation>{file} đã thay đổi và được đọc lại.</translation>
    </message>
    <message>
        <source>The rule&apos;s file has changed, but the rule stays as it was.</source>
        <translation>Tệp của luật đã thay đổi, nhưng luật vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>The rule is now {name}.</source>
        <translation>Luật bây giờ là {name}.</translation>
    </message>
    <message>
        <source>Well-known rules</source>
        <translation>Các luật nổi tiếng</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Không có hình</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Đang chuẩn bị…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Đang dùng</translation>
    </message>
    <message>
        <source>The particles that arrive in a cell leave it as shown below.</source>
        <translation>Các hạt đến một ô sẽ rời đi như hình bên dưới.</translation>
    </message>
    <message>
        <source>Each block of four cells becomes the one below it.</source>
        <translation>Mỗi khối bốn ô trở thành khối bên dưới nó.</translation>
    </message>
    <message>
        <source>{before} becomes {after}. Click to change that.</source>
        <translation>{before} trở thành {after}. Nhấp để đổi.</translation>
    </message>
</context>
<context>
    <name>RuleCards</name>
    <message>
        <source>The rule that this tab has now, shown on a random start.</source>
        <translation>Luật hiện tại của thẻ này, chạy từ một khởi đầu ngẫu nhiên.</translation>
    </message>
    <message>
        <source>Conway&apos;s own game. Chaos settles into blocks and blinkers, and gliders fly off.</source>
        <translation>Trò chơi gốc của Conway. Hỗn loạn lắng thành khối và đèn nháy, còn tàu lượn bay đi.</translation>
    </message>
    <message>
        <source>Much like Life, but it has a small shape that makes copies of itself.</source>
        <translation>Rất giống Life, nhưng có một hình nhỏ tự sao chép chính nó.</translation>
    </message>
    <message>
        <source>Every cell flashes once and must then rest, so nearly everything flies.</source>
        <translation>Mỗi ô lóe lên một lần rồi phải nghỉ, nên gần như mọi thứ đều bay.</translation>
    </message>
    <message>
        <source>Electrons run along the wires that you draw. You can build a computer from them.</source>
        <translation>Electron chạy dọc các dây bạn vẽ. Bạn có thể dựng cả máy tính từ chúng.</translation>
    </message>
    <message>
        <source>A few cells spread outwards, and freeze into winding corridors.</source>
        <translation>Vài ô lan ra ngoài, rồi đông lại thành những hành lang quanh co.</translation>
    </message>
    <message>
        <source>Live and dead cells follow the same law, so islands and lakes boil alike.</source>
        <translation>Ô sống và ô chết theo cùng một luật, nên đảo và hồ sôi động như nhau.</translation>
    </message>
    <message>
        <source>Ships with glowing tails race between the fortresses that they build.</source>
        <translation>Những con tàu đuôi sáng lao giữa các pháo đài do chúng dựng nên.</translation>
    </message>
    <message>
        <source>No cell lives for more than one generation, yet almost anything explodes.</source>
        <translation>Không ô nào sống quá một thế hệ, vậy mà gần như mọi thứ đều bùng nổ.</translation>
    </message>
    <message>
        <source>Whatever you draw turns into eight copies of itself, again and again.</source>
        <translation>Bạn vẽ gì thì hình đó cũng thành tám bản sao, hết lần này đến lần khác.</translation>
    </message>
    <message>
        <source>Each cell feels 120 neighbours, and soft, round creatures crawl about.</source>
        <translation>Mỗi ô có 120 ô lân cận, và những sinh vật tròn, mềm bò khắp nơi.</translation>
    </message>
    <message>
        <source>The cells are hexagons, as in a honeycomb, so each has only six neighbours.</source>
        <translation>Các ô là hình lục giác như tổ ong, nên mỗi ô chỉ có sáu ô lân cận.</translation>
    </message>
    <message>
        <source>Sparks burst into waves of colour, since each cell fades away slowly.</source>
        <translation>Tia lửa bung thành những làn sóng màu, vì mỗi ô tàn đi từ từ.</translation>
    </message>
    <message>
        <source>Blocks of four cells change together. It forgets nothing, so it can run backwards.</source>
        <translation>Các khối bốn ô cùng thay đổi. Nó không quên gì cả, nên có thể chạy ngược.</translation>
    </message>
    <message>
        <source>Two rules take turns, and in both every live cell dies at once.</source>
        <translation>Hai luật luân phiên, và ở cả hai, mọi ô sống đều chết ngay.</translation>
    </message>
    <message>
        <source>An ant flips each cell and turns. After 10,000 steps of mess, it builds a road.</source>
        <translation>Con kiến lật từng ô rồi rẽ. Sau 10.000 bước lộn xộn, nó xây một con đường.</translation>
    </message>
    <message>
        <source>A block of four cells unfolds into ever larger lace.</source>
        <translation>Một khối bốn ô nở thành tấm ren ngày càng lớn.</translation>
    </message>
    <message>
        <source>Cells mostly side with their neighbours, so noise melts into smooth blobs.</source>
        <translation>Các ô thường theo số đông quanh mình, nên nhiễu tan thành những mảng trơn.</translation>
    </message>
    <message>
        <source>Cells are born as in Life and never die, so they spread like ink on paper.</source>
        <translation>Các ô sinh ra như trong Life và không bao giờ chết, nên loang như mực trên giấy.</translation>
    </message>
    <message>
        <source>Each row makes the next. One cell grows into a triangle, half order, half chaos.</source>
        <translation>Mỗi hàng tạo ra hàng kế tiếp. Một ô lớn thành tam giác, nửa trật tự, nửa hỗn loạn.</translation>
    </message>
    <message>
        <source>The cells are triangles, and each feels the twelve that touch it.</source>
        <translation>Các ô là hình tam giác, và mỗi ô cảm nhận mười hai ô chạm vào nó.</translation>
    </message>
    <message>
        <source>Particles cross from cell to cell and bounce, and not one is ever lost.</source>
        <translation>Các hạt đi từ ô này sang ô khác và nảy lại, không hạt nào bị mất.</translation>
    </message>
    <message>
        <source>This is Life, except that every cell that has ever lived leaves a mark.</source>
        <translation>Vẫn là Life, nhưng ô nào từng sống đều để lại dấu vết.</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>{dx} across and {dy} down, {distance} apart.</source>
        <translation>Ngang {dx}, dọc {dy}, cách nhau {distance}.</translation>
    </message>
    <message>
        <source>Lanes apart: {count}.</source>
        <translation>Số làn cách nhau: {count}.</translation>
    </message>
    <message>
        <source>Generations ahead: {count}.</source>
        <translation>Số thế hệ đi trước: {count}.</translation>
    </message>
    <message>
        <source>Generations behind: {count}.</source>
        <translation>Số thế hệ đi sau: {count}.</translation>
    </message>
    <message>
        <source>Their lanes cross.</source>
        <translation>Hai làn cắt nhau.</translation>
    </message>
    <message>
        <source>Drag to measure between two cells, or two spaceships.</source>
        <translation>Kéo để đo giữa hai ô, hoặc hai con tàu.</translation>
    </message>
    <message>
        <source>Generations until they are level: {count}.</source>
        <translation>Số thế hệ cho đến khi ngang nhau: {count}.</translation>
    </message>
    <message>
        <source>Generations since they were level: {count}.</source>
        <translation>Số thế hệ kể từ khi ngang nhau: {count}.</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
    <message>
        <source>Timeline: drag to go to an earlier generation</source>
        <translation>Dòng thời gian: kéo để về một thế hệ trước</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Click to type how many generations each step takes</source>
        <translation>Nhấp để gõ số thế hệ của mỗi bước</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Tốc độ: {speed}</translation>
    </message>
    <message>
        <source>Generations end at 2^4096.</source>
        <translation>Số thế hệ chỉ đến 2^4096.</translation>
    </message>
</context>
<context>
    <name>Safeguards</name>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Do it at this generation</source>
        <translation>Làm ở thế hệ này</translation>
    </message>
    <message>
        <source>Generations {first} to {last} cannot be replayed, so the timeline skips them.</source>
        <translation>Không phát lại được các thế hệ từ {first} đến {last}, nên dòng thời gian bỏ qua chúng.</translation>
    </message>
    <message>
        <source>Going on from here has dropped your edit at generation {generation}.</source>
        <translation>Chạy tiếp từ đây đã bỏ mất lần sửa của bạn ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>Going on from here has dropped {count} edits, from generation {generation} on.</source>
        <translation>Chạy tiếp từ đây đã bỏ mất {count} lần sửa, từ thế hệ {generation} trở đi.</translation>
    </message>
    <message>
        <source>Stopped, so this has not been done: {names}.</source>
        <translation>Đã dừng, nên chưa làm: {names}.</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>A script is running. Esc stops it.</source>
        <translation>Một tập lệnh đang chạy. Nhấn Esc để dừng.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Tập lệnh</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>Chạy tập lệnh</translation>
    </message>
    <message>
        <source>The clipboard holds no script. A script has “import golly” or “golly()” in it.</source>
        <translation>Bảng nhớ tạm không chứa tập lệnh nào. Một tập lệnh có “import golly” hoặc “golly()”.</translation>
    </message>
    <message>
        <source>Could not make the folder.</source>
        <translation>Không tạo được thư mục.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Tập lệnh đã bị dừng.</translation>
    </message>
    <message>
        <source>The script failed: {cause}</source>
        <translation>Tập lệnh gặp lỗi: {cause}</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>It can do whatever you can on this computer, so run it only if you trust it.</source>
        <translation>Nó có thể làm mọi việc bạn làm được trên máy này, nên chỉ chạy khi bạn tin tưởng nó.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Chạy nó</translation>
    </message>
    <message>
        <source>{name} is a script.</source>
        <translation>{name} là một tập lệnh.</translation>
    </message>
    <message>
        <source>The clipboard holds a script.</source>
        <translation>Bảng nhớ tạm chứa một tập lệnh.</translation>
    </message>
    <message>
        <source>it needed more than the {megabytes} MB of memory that are allowed</source>
        <translation>nó cần nhiều hơn {megabytes} MB bộ nhớ được phép</translation>
    </message>
    <message>
        <source>its process ended abruptly, with the code {code}</source>
        <translation>tiến trình của nó kết thúc đột ngột, với mã {code}</translation>
    </message>
    <message>
        <source>Running {name}…</source>
        <translation>Đang chạy {name}…</translation>
    </message>
    <message>
        <source>the clipboard&apos;s script</source>
        <translation>tập lệnh trong bảng nhớ tạm</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Bảng lệnh</translation>
    </message>
    <message>
        <source>A script is still running. Esc stops it.</source>
        <translation>Một tập lệnh vẫn đang chạy. Nhấn Esc để dừng.</translation>
    </message>
    <message>
        <source>Recent scripts</source>
        <translation>Tập lệnh gần đây</translation>
    </message>
    <message>
        <source>My scripts</source>
        <translation>Tập lệnh của tôi</translation>
    </message>
    <message>
        <source>Golly&apos;s scripts</source>
        <translation>Tập lệnh của Golly</translation>
    </message>
    <message>
        <source>{name} (needs Golly&apos;s overlay)</source>
        <translation>{name} (cần lớp phủ của Golly)</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Search soups</source>
        <translation>Tìm trong các súp</translation>
    </message>
    <message>
        <source>Number of soups</source>
        <translation>Số súp</translation>
    </message>
    <message>
        <source>until you pause it</source>
        <translation>cho đến khi bạn tạm dừng</translation>
    </message>
    <message>
        <source>How many soups, such as 50000 or 10^9</source>
        <translation>Số súp, ví dụ 50000 hoặc 10^9</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Any word. The same seed gives the same soups, here and on the Catagolue website</source>
        <translation>Một từ bất kỳ. Cùng một hạt giống cho cùng các súp, ở đây cũng như trên trang Catagolue</translation>
    </message>
    <message>
        <source>A soup is a small square of random cells. The search runs many of them in the background, and counts the objects that they leave. Nothing is uploaded.</source>
        <translation>Súp là một hình vuông nhỏ gồm các ô ngẫu nhiên. Việc tìm kiếm chạy nhiều súp trong nền và đếm các vật thể chúng để lại. Không có gì được tải lên.</translation>
    </message>
    <message>
        <source>Type a number of soups from 1 to 10^18, or leave it empty.</source>
        <translation>Hãy gõ số súp từ 1 đến 10^18, hoặc để trống.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Đối xứng</translation>
    </message>
    <message>
        <source>A rule in which empty space stays empty, such as B3/S23</source>
        <translation>Một luật mà khoảng trống vẫn trống, như B3/S23</translation>
    </message>
    <message>
        <source>C1 has no symmetry. C2 and C4 look the same when turned, and D2, D4 and D8 when mirrored. Each i doubles the size, which suits Larger than Life. The last six are for hexagonal rules.</source>
        <translation>C1 không đối xứng. C2 và C4 không đổi khi xoay, còn D2, D4 và D8 không đổi khi lật. Mỗi chữ i nhân đôi kích thước, hợp với Larger than Life. Sáu mục cuối dành cho luật lục giác.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>a random one</source>
        <translation>ngẫu nhiên</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>The search could not go on.</source>
        <translation>Cuộc tìm kiếm không thể tiếp tục.</translation>
    </message>
    <message>
        <source>Could not open the search.</source>
        <translation>Không mở được cuộc tìm kiếm.</translation>
    </message>
    <message>
        <source>The search has found something rare: {name}.</source>
        <translation>Cuộc tìm kiếm đã thấy một thứ hiếm: {name}.</translation>
    </message>
    <message>
        <source>The search has found {count} rare objects. The latest is {name}.</source>
        <translation>Cuộc tìm kiếm đã thấy {count} vật thể hiếm. Mới nhất là {name}.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Mở nó</translation>
    </message>
    <message>
        <source>Open its soup</source>
        <translation>Mở súp của nó</translation>
    </message>
    <message>
        <source>The search has ended after {count} soups.</source>
        <translation>Cuộc tìm kiếm đã kết thúc sau {count} súp.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Cứ tiếp tục</translation>
    </message>
    <message>
        <source>The search of {count} soups is complete.</source>
        <translation>Đã tìm xong {count} súp.</translation>
    </message>
    <message>
        <source>Most soups in {rule} explode or never settle.</source>
        <translation>Hầu hết các súp trong {rule} bùng nổ hoặc không bao giờ ổn định.</translation>
    </message>
    <message>
        <source>Open a saved search</source>
        <translation>Mở cuộc tìm kiếm đã lưu</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Tiến độ tìm kiếm</translation>
    </message>
    <message>
        <source>Pause the search, or go on</source>
        <translation>Tạm dừng hoặc tiếp tục tìm</translation>
    </message>
    <message>
        <source>New search…</source>
        <translation>Tìm mới…</translation>
    </message>
    <message>
        <source>Start another search. This one stays saved.</source>
        <translation>Bắt đầu cuộc tìm kiếm khác. Cuộc này vẫn được lưu.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Nội dung liệt kê</translation>
    </message>
    <message>
        <source>List the objects, or the notable soups</source>
        <translation>Liệt kê các vật thể, hoặc các súp đáng chú ý</translation>
    </message>
    <message>
        <source>Open object</source>
        <translation>Mở vật thể</translation>
    </message>
    <message>
        <source>Open it alone, in a new tab</source>
        <translation>Mở riêng nó trong thẻ mới</translation>
    </message>
    <message>
        <source>Open soup</source>
        <translation>Mở súp</translation>
    </message>
    <message>
        <source>Open the first soup that made it, in a new tab</source>
        <translation>Mở súp đầu tiên tạo ra nó, trong thẻ mới</translation>
    </message>
    <message>
        <source>What the search has found</source>
        <translation>Những gì đã tìm thấy</translation>
    </message>
    <message>
        <source>{rule}, {symmetry}, seed {seed}</source>
        <translation>{rule}, {symmetry}, hạt giống {seed}</translation>
    </message>
    <message>
        <source>{done} soups</source>
        <translation>{done} súp</translation>
    </message>
    <message>
        <source>{done} of {wanted} soups</source>
        <translation>{done} trong {wanted} súp</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Đang bắt đầu…</translation>
    </message>
    <message>
        <source>{rate} a second</source>
        <translation>{rate} mỗi giây</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Đã tạm dừng</translation>
    </message>
    <message>
        <source>{count} kinds of object</source>
        <translation>{count} loại vật thể</translation>
    </message>
    <message>
        <source>{count} given up</source>
        <translation>{count} bị bỏ dở</translation>
    </message>
    <message>
        <source>Copy its code (apgcode)</source>
        <translation>Sao chép mã của nó (apgcode)</translation>
    </message>
    <message>
        <source>Open soup {id}</source>
        <translation>Mở súp {id}</translation>
    </message>
    <message>
        <source>Copy the soup&apos;s link</source>
        <translation>Sao chép liên kết của súp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>More soups…</source>
        <translation>Thêm súp…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Commonest first</source>
        <translation>Phổ biến nhất trước</translation>
    </message>
    <message>
        <source>Rarest first</source>
        <translation>Hiếm nhất trước</translation>
    </message>
    <message>
        <source>Notable soups</source>
        <translation>Súp đáng chú ý</translation>
    </message>
    <message>
        <source>lives about {count} generations</source>
        <translation>sống khoảng {count} thế hệ</translation>
    </message>
    <message>
        <source>leaves {count} cells</source>
        <translation>để lại {count} ô</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>bùng nổ</translation>
    </message>
    <message>
        <source>grows for ever</source>
        <translation>lớn mãi</translation>
    </message>
    <message>
        <source>never settles</source>
        <translation>không bao giờ ổn định</translation>
    </message>
    <message>
        <source>still life, {size} cells</source>
        <translation>tĩnh vật, {size} ô</translation>
    </message>
    <message>
        <source>oscillator, p{size}</source>
        <translation>bộ dao động, p{size}</translation>
    </message>
    <message>
        <source>spaceship, p{size}</source>
        <translation>tàu vũ trụ, p{size}</translation>
    </message>
    <message>
        <source>{count} per soup</source>
        <translation>{count} mỗi súp</translation>
    </message>
    <message>
        <source>1 in {soups}</source>
        <translation>1 trong {soups}</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Tìm thấy</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Số lượng</translation>
    </message>
    <message>
        <source>the folder {folder} now holds another search</source>
        <translation>thư mục {folder} giờ chứa một cuộc tìm kiếm khác</translation>
    </message>
    <message>
        <source>period</source>
        <translation>chu kỳ</translation>
    </message>
    <message>
        <source>Type words, a kind, a period (p30, p20-40, p&gt;100), a speed (c/4) or an apgcode (xs4_33), or several</source>
        <translation>Gõ từ khóa, loại, chu kỳ (p30, p20-40, p&gt;100), tốc độ (c/4) hoặc apgcode (xs4_33), hay kết hợp nhiều thứ</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Could not save the settings.</source>
        <translation>Không lưu được thiết lập.</translation>
    </message>
    <message>
        <source>Some settings could not be read, and have their defaults. The old file is {path}</source>
        <translation>Một số thiết lập không đọc được nên đã về mặc định. Tệp cũ nằm ở {path}</translation>
    </message>
</context>
<context>
    <name>Settle</name>
    <message>
        <source>Running until settled: generation {generation}…</source>
        <translation>Đang chạy đến khi ổn định: thế hệ {generation}…</translation>
    </message>
    <message>
        <source>The pattern changed before it had settled.</source>
        <translation>Mẫu đã bị thay đổi trước khi ổn định.</translation>
    </message>
    <message>
        <source>Count what is left</source>
        <translation>Đếm những gì còn lại</translation>
    </message>
    <message>
        <source>Running until settled…</source>
        <translation>Đang chạy đến khi ổn định…</translation>
    </message>
    <message>
        <source>Its script never stops acting on the cells, so there is no telling.</source>
        <translation>Tập lệnh của nó không bao giờ ngừng tác động lên các ô, nên không thể biết được.</translation>
    </message>
    <message>
        <source>It never settles: it is or becomes a gun of period {period}.</source>
        <translation>Mẫu không bao giờ ổn định: nó là hoặc sẽ thành súng chu kỳ {period}.</translation>
    </message>
    <message>
        <source>It never settles: it is or becomes a puffer of period {period}.</source>
        <translation>Mẫu không bao giờ ổn định: nó là hoặc sẽ thành tàu nhả khói chu kỳ {period}.</translation>
    </message>
    <message>
        <source>It had not settled by generation {generation}, when it had {population} cells.</source>
        <translation>Đến thế hệ {generation} mẫu vẫn chưa ổn định, khi đó có {population} ô.</translation>
    </message>
    <message>
        <source>It dies out at generation {generation}.</source>
        <translation>Mẫu lụi tàn ở thế hệ {generation}.</translation>
    </message>
    <message>
        <source>It has settled already, with {population} cells.</source>
        <translation>Mẫu đã ổn định rồi, với {population} ô.</translation>
    </message>
    <message>
        <source>It settles at generation {generation}, with {population} cells.</source>
        <translation>Mẫu ổn định ở thế hệ {generation}, với {population} ô.</translation>
    </message>
</context>
<context>
    <name>Shows</name>
    <message>
        <source>Add a waypoint</source>
        <translation>Thêm điểm mốc</translation>
    </message>
    <message>
        <source>Points of interest</source>
        <translation>Các điểm đáng xem</translation>
    </message>
    <message>
        <source>These commands of the pattern&apos;s script are kept, but not run: {commands}.</source>
        <translation>Các lệnh này trong tập lệnh của mẫu được giữ lại nhưng không chạy: {commands}.</translation>
    </message>
    <message>
        <source>Faulty commands in the script were skipped: {commands}.</source>
        <translation>Các lệnh lỗi trong tập lệnh đã bị bỏ qua: {commands}.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Phụ đề</translation>
    </message>
    <message>
        <source>Move the waypoint</source>
        <translation>Dời điểm mốc</translation>
    </message>
    <message>
        <source>Waypoint at generation {generation}</source>
        <translation>Điểm mốc ở thế hệ {generation}</translation>
    </message>
    <message>
        <source>This show tracks its pattern. A waypoint will end that.</source>
        <translation>Màn diễn này bám theo mẫu của nó. Một điểm mốc sẽ chấm dứt việc đó.</translation>
    </message>
    <message>
        <source>The camera will glide to this view, with any text as its caption.</source>
        <translation>Khung nhìn sẽ lướt đến đây, với dòng chữ bạn gõ làm phụ đề.</translation>
    </message>
    <message>
        <source>Change the caption of pause {number}…</source>
        <translation>Đổi phụ đề của lần dừng {number}…</translation>
    </message>
    <message>
        <source>Remove pause {number}</source>
        <translation>Xóa lần dừng {number}</translation>
    </message>
    <message>
        <source>Type a generation after {after}.</source>
        <translation>Hãy gõ một thế hệ sau {after}.</translation>
    </message>
    <message>
        <source>Type a generation between {after} and {before}, where its neighbours are.</source>
        <translation>Hãy gõ một thế hệ giữa {after} và {before}, nơi có hai điểm mốc bên cạnh.</translation>
    </message>
</context>
<context>
    <name>Soup</name>
    <message>
        <source>Random fill</source>
        <translation>Điền ngẫu nhiên</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>Ô sống</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Hạt giống khác</translation>
    </message>
    <message>
        <source>The same seed always gives the same cells.</source>
        <translation>Cùng một hạt giống luôn cho cùng các ô.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Đối xứng</translation>
    </message>
    <message>
        <source>A random soup: {width} by {height} cells, filled to {percent}% from the seed {seed}.</source>
        <translation>Một súp ngẫu nhiên: {width} × {height} ô, lấp {percent}% từ hạt giống {seed}.</translation>
    </message>
    <message>
        <source>Random soup</source>
        <translation>Súp ngẫu nhiên</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Ever-growing leaps</source>
        <translation>Bước nhảy tăng mãi</translation>
    </message>
    <message>
        <source>Leaps of {generations}</source>
        <translation>Bước nhảy {generations}</translation>
    </message>
    <message>
        <source>1 generation a second</source>
        <translation>1 thế hệ mỗi giây</translation>
    </message>
    <message>
        <source>{count} generations a second</source>
        <translation>{count} thế hệ mỗi giây</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Dead</source>
        <translation>Chết</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Sống</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Đang tàn</translation>
    </message>
    <message>
        <source>Once alive</source>
        <translation>Từng sống</translation>
    </message>
    <message>
        <source>Marked, alive</source>
        <translation>Đánh dấu, sống</translation>
    </message>
    <message>
        <source>Marked, dead</source>
        <translation>Đánh dấu, chết</translation>
    </message>
    <message>
        <source>Alive at the start</source>
        <translation>Sống từ ban đầu</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Biên</translation>
    </message>
    <message>
        <source>Electron head</source>
        <translation>Đầu electron</translation>
    </message>
    <message>
        <source>Electron tail</source>
        <translation>Đuôi electron</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Dây</translation>
    </message>
    <message>
        <source>Replace a state</source>
        <translation>Thay một trạng thái</translation>
    </message>
    <message>
        <source>Empty space has no end. Select the area to fill.</source>
        <translation>Khoảng trống là vô tận. Hãy chọn vùng cần tô.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Bằng</translation>
    </message>
    <message>
        <source>This rule has no marks or trails. The Pattern menu converts it to History, which has.</source>
        <translation>Luật này không có dấu hay vệt. Trình đơn Mẫu có thể chuyển nó sang History, là luật có những thứ đó.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Generation</source>
        <translation>Thế hệ</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Dân số</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>{count} generations/s</source>
        <translation>{count} thế hệ/giây</translation>
    </message>
    <message>
        <source>{rate}, by the engine “{engine}”</source>
        <translation>{rate}, bằng bộ tính toán “{engine}”</translation>
    </message>
    <message>
        <source>Cell under the pointer</source>
        <translation>Ô dưới con trỏ</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Thu phóng</translation>
    </message>
    <message>
        <source>Measured speed</source>
        <translation>Tốc độ đo được</translation>
    </message>
    <message>
        <source>State {state}</source>
        <translation>Trạng thái {state}</translation>
    </message>
    <message>
        <source>State under the pointer</source>
        <translation>Trạng thái dưới con trỏ</translation>
    </message>
    <message>
        <source>Click to copy</source>
        <translation>Nhấp để sao chép</translation>
    </message>
    <message>
        <source>Copied the exact value.</source>
        <translation>Đã sao chép giá trị chính xác.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Size of a leap</source>
        <translation>Cỡ bước nhảy</translation>
    </message>
    <message>
        <source>Type how many generations to go at once, such as 30 or 2^20.</source>
        <translation>Gõ số thế hệ đi trong một lần, như 30 hoặc 2^20.</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>Turn 4 ways</source>
        <translation>Xoay 4 hướng</translation>
    </message>
    <message>
        <source>Turn 6 ways</source>
        <translation>Xoay 6 hướng</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Không đối xứng</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Đối xứng trái phải</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Đối xứng trên dưới</translation>
    </message>
    <message>
        <source>Mirror diagonally</source>
        <translation>Đối xứng chéo</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Đối xứng hai chiều</translation>
    </message>
    <message>
        <source>Turn 2 ways</source>
        <translation>Xoay 2 hướng</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Kính vạn hoa</translation>
    </message>
</context>
<context>
    <name>Synonyms</name>
    <message>
        <source>new pattern, blank, empty, new tab, new layer, add layer</source>
        <translation>mẫu mới, trống, trang trắng, lớp mới, new pattern, blank, empty, new tab, new layer, add layer</translation>
    </message>
    <message>
        <source>random, soup, randomize, randomise, noise, shuffle, chaos, dice</source>
        <translation>ngẫu nhiên, súp, nhiễu, xáo trộn, hỗn loạn, random, soup, randomize, randomise, noise, shuffle, chaos, dice</translation>
    </message>
    <message>
        <source>load, import, file, rle, macrocell, zip</source>
        <translation>tải, nhập, tệp, load, import, file, rle, macrocell, zip</translation>
    </message>
    <message>
        <source>import from clipboard, paste as new</source>
        <translation>nhập từ bảng nhớ tạm, dán thành mẫu mới, import from clipboard, paste as new</translation>
    </message>
    <message>
        <source>write, store, keep</source>
        <translation>ghi, cất, giữ, write, store, keep</translation>
    </message>
    <message>
        <source>rename, rle, macrocell, format</source>
        <translation>đổi tên, định dạng, rename, rle, macrocell, format</translation>
    </message>
    <message>
        <source>gif, video, png, screenshot, image, picture, movie, film, animation, mp4, svg, record, share, print</source>
        <translation>ảnh, hình, phim, hoạt ảnh, chụp màn hình, quay, chia sẻ, gif, video, png, screenshot, image, picture, movie, film, animation, mp4, svg, record, share, print</translation>
    </message>
    <message>
        <source>clone, layer, duplicate layer</source>
        <translation>nhân bản, lớp, clone, layer, duplicate layer</translation>
    </message>
    <message>
        <source>restore, recover, undo close</source>
        <translation>khôi phục, mở lại, restore, recover, undo close</translation>
    </message>
    <message>
        <source>recover, lost, backup, autosave</source>
        <translation>khôi phục, bị mất, sao lưu, tự động lưu, recover, lost, backup, autosave</translation>
    </message>
    <message>
        <source>delete layer</source>
        <translation>xóa lớp, delete layer</translation>
    </message>
    <message>
        <source>exit, leave</source>
        <translation>thoát, rời đi, exit, leave</translation>
    </message>
    <message>
        <source>examples, find pattern, patterns, glider, gun, spaceship, oscillator, still life, lexicon, catalogue</source>
        <translation>ví dụ, tìm mẫu, tàu lượn, súng, tàu vũ trụ, bộ dao động, tĩnh vật, danh mục, examples, find pattern, patterns, glider, gun, spaceship, oscillator, still life, lexicon, catalogue</translation>
    </message>
    <message>
        <source>favourite, favorite, bookmark, my patterns</source>
        <translation>yêu thích, đánh dấu, mẫu của tôi, favourite, favorite, bookmark, my patterns</translation>
    </message>
    <message>
        <source>mistake, oops, revert</source>
        <translation>nhầm, lỡ tay, quay lại, mistake, oops, revert</translation>
    </message>
    <message>
        <source>again</source>
        <translation>lần nữa, again</translation>
    </message>
    <message>
        <source>insert</source>
        <translation>chèn, insert</translation>
    </message>
    <message>
        <source>put back, same position, original coordinates</source>
        <translation>đặt lại, cùng vị trí, tọa độ gốc</translation>
    </message>
    <message>
        <source>forum, post, share, conwaylife</source>
        <translation>diễn đàn, bài viết, chia sẻ, forum, post, share, conwaylife</translation>
    </message>
    <message>
        <source>snapshot, copy picture, copy screenshot</source>
        <translation>chụp, sao chép ảnh, snapshot, copy picture, copy screenshot</translation>
    </message>
    <message>
        <source>clear, wipe, erase all, delete all, empty, blank, start over</source>
        <translation>xóa hết, dọn sạch, trống, làm lại từ đầu, clear, wipe, erase all, delete all, empty, blank, start over</translation>
    </message>
    <message>
        <source>remove label, remove arrow, remove outline</source>
        <translation>xóa nhãn, xóa mũi tên, xóa đường viền</translation>
    </message>
    <message>
        <source>notes, info, pattern info, description, author</source>
        <translation>ghi chú, thông tin, mô tả, tác giả, notes, info, pattern info, description, author</translation>
    </message>
    <message>
        <source>settings, options, language, Vietnamese, English, memory, engine, algorithm, HashLife, QuickLife, GPU, threads, mouse, wheel, rebind, change keys</source>
        <translation>cài đặt, thiết lập, ngôn ngữ, tiếng Việt, tiếng Anh, phông chữ, bộ nhớ, bộ máy, thuật toán, luồng, chuột, con lăn, đổi phím, settings, options, language, Vietnamese, English, memory, engine, algorithm, HashLife, QuickLife, GPU, threads, mouse, wheel, rebind, change keys</translation>
    </message>
    <message>
        <source>stamp</source>
        <translation>đóng dấu, stamp</translation>
    </message>
    <message>
        <source>paste mode, or, xor</source>
        <translation>chế độ dán, paste mode, or, xor</translation>
    </message>
    <message>
        <source>predict, look ahead, forecast</source>
        <translation>dự đoán, xem trước, tương lai, predict, look ahead, forecast</translation>
    </message>
    <message>
        <source>unselect, select none, remove selection</source>
        <translation>bỏ chọn, hủy chọn, unselect, select none, remove selection</translation>
    </message>
    <message>
        <source>shrink selection, trim, tighten</source>
        <translation>thu vùng chọn, cắt gọn, shrink selection, trim, tighten</translation>
    </message>
    <message>
        <source>delete, remove, clear selection, erase</source>
        <translation>xóa, loại bỏ, tẩy, delete, remove, clear selection, erase</translation>
    </message>
    <message>
        <source>crop, clear outside</source>
        <translation>xén, xóa bên ngoài, crop, clear outside</translation>
    </message>
    <message>
        <source>mirror, reflect, flip horizontally</source>
        <translation>gương, phản chiếu, lật ngang, mirror, reflect, flip horizontally</translation>
    </message>
    <message>
        <source>mirror, reflect, flip vertically, upside down</source>
        <translation>gương, phản chiếu, lật dọc, lộn ngược, mirror, reflect, flip vertically, upside down</translation>
    </message>
    <message>
        <source>rotate, turn, rotate right, spin</source>
        <translation>xoay, quay, xoay phải, rotate, turn, rotate right, spin</translation>
    </message>
    <message>
        <source>rotate left, counterclockwise, turn</source>
        <translation>xoay trái, ngược chiều kim đồng hồ, quay, rotate left, counterclockwise, turn</translation>
    </message>
    <message>
        <source>shift, translate, displace</source>
        <translation>dịch, tịnh tiến, dời chỗ</translation>
    </message>
    <message>
        <source>place at, exact position</source>
        <translation>đặt tại, vị trí chính xác</translation>
    </message>
    <message>
        <source>advance selection, evolve, phase</source>
        <translation>tiến vùng chọn, tiến hóa, pha, advance selection, evolve, phase</translation>
    </message>
    <message>
        <source>advance outside</source>
        <translation>tiến bên ngoài, advance outside</translation>
    </message>
    <message>
        <source>invert, negative</source>
        <translation>đảo ngược, âm bản, invert, negative</translation>
    </message>
    <message>
        <source>randomize selection, randomise selection, noise</source>
        <translation>vùng chọn ngẫu nhiên, nhiễu, randomize selection, randomise selection, noise</translation>
    </message>
    <message>
        <source>density, seed, percent</source>
        <translation>mật độ, hạt giống, phần trăm, density, seed, percent</translation>
    </message>
    <message>
        <source>tile, array, repeat, copies</source>
        <translation>lát, mảng, lặp, bản sao, tile, array, repeat, copies</translation>
    </message>
    <message>
        <source>change state, recolour, recolor</source>
        <translation>đổi trạng thái, đổi màu, change state, recolour, recolor</translation>
    </message>
    <message>
        <source>zoom, bigger, larger, magnify, closer, enlarge, scale</source>
        <translation>thu phóng, to hơn, lớn hơn, gần hơn, tỉ lệ, zoom, bigger, larger, magnify, closer, enlarge, scale</translation>
    </message>
    <message>
        <source>zoom, smaller, further, scale</source>
        <translation>thu phóng, nhỏ hơn, xa hơn, tỉ lệ, zoom, smaller, further, scale</translation>
    </message>
    <message>
        <source>fit, centre, center, show all, zoom to fit, lost, where</source>
        <translation>vừa khung, căn giữa, hiện tất cả, bị lạc, ở đâu, fit, centre, center, show all, zoom to fit, lost, where</translation>
    </message>
    <message>
        <source>auto fit, autofit, track</source>
        <translation>tự vừa khung, bám theo, auto fit, autofit, track</translation>
    </message>
    <message>
        <source>track, chase, camera</source>
        <translation>bám theo, đuổi theo, khung nhìn, track, chase, camera</translation>
    </message>
    <message>
        <source>origin, middle, home, centre, center</source>
        <translation>gốc, giữa, tâm, origin, middle, home, centre, center</translation>
    </message>
    <message>
        <source>position, location, coordinates, jump</source>
        <translation>vị trí, tọa độ, nhảy, position, location, coordinates, jump</translation>
    </message>
    <message>
        <source>grid lines, gridlines, squares</source>
        <translation>đường lưới, ô vuông, grid lines, gridlines, squares</translation>
    </message>
    <message>
        <source>map, overview, navigator</source>
        <translation>bản đồ, tổng quan, map, overview, navigator</translation>
    </message>
    <message>
        <source>lanes, trajectory, course</source>
        <translation>làn, quỹ đạo, đường đi, lanes, trajectory, course</translation>
    </message>
    <message>
        <source>theme, colour, color, dark, light, dark mode, light mode, night, appearance, style, neon, skin, background, rainbow, age, color by age, colour by age, trails</source>
        <translation>chủ đề, màu, tối, sáng, ban đêm, giao diện, nền, cầu vồng, tuổi, vệt, theme, colour, color, dark, light, dark mode, light mode, night, appearance, style, neon, skin, background, rainbow, age, color by age, colour by age, trails</translation>
    </message>
    <message>
        <source>neighbors, numbers</source>
        <translation>láng giềng, số, neighbors, numbers</translation>
    </message>
    <message>
        <source>sidebar, panel, examples</source>
        <translation>thanh bên, bảng, ví dụ, sidebar, panel, examples</translation>
    </message>
    <message>
        <source>sidebar, panel, details, properties</source>
        <translation>thanh bên, bảng, chi tiết, thuộc tính, sidebar, panel, details, properties</translation>
    </message>
    <message>
        <source>fullscreen, maximise, maximize</source>
        <translation>toàn màn hình, phóng to cửa sổ, fullscreen, maximise, maximize</translation>
    </message>
    <message>
        <source>present, presentation, slideshow, projector, class, lecture, big text, big font</source>
        <translation>trình chiếu, máy chiếu, lớp học, bài giảng, chữ to, present, presentation, slideshow, projector, class, lecture, big text, big font</translation>
    </message>
    <message>
        <source>hide panels, zen</source>
        <translation>ẩn bảng, hide panels, zen</translation>
    </message>
    <message>
        <source>tour, introduction, beginner, getting started, demo</source>
        <translation>tham quan, giới thiệu, người mới, bắt đầu, tour, introduction, beginner, getting started, demo</translation>
    </message>
    <message>
        <source>focus, keyboard</source>
        <translation>tiêu điểm, bàn phím, focus, keyboard</translation>
    </message>
    <message>
        <source>compare, split, tile layers</source>
        <translation>so sánh, chia đôi, compare, split, tile layers</translation>
    </message>
    <message>
        <source>diff, compare, stack layers</source>
        <translation>khác biệt, so sánh, chồng lớp, diff, compare, stack layers</translation>
    </message>
    <message>
        <source>start, run, go, pause, resume, animate, simulate, generate</source>
        <translation>bắt đầu, chạy, tạm dừng, tiếp tục, mô phỏng, start, run, go, pause, resume, animate, simulate, generate</translation>
    </message>
    <message>
        <source>step, next, advance, forward, tick</source>
        <translation>bước, kế tiếp, tiến, step, next, advance, forward, tick</translation>
    </message>
    <message>
        <source>halt, abort, interrupt</source>
        <translation>dừng, hủy, ngắt, halt, abort, interrupt</translation>
    </message>
    <message>
        <source>stabilise, stabilize, finish, end, lifespan, ash</source>
        <translation>ổn định, kết thúc, tuổi thọ, tro, stabilise, stabilize, finish, end, lifespan, ash</translation>
    </message>
    <message>
        <source>back, previous, rewind</source>
        <translation>lùi, trước, tua lại, back, previous, rewind</translation>
    </message>
    <message>
        <source>reverse, rewind</source>
        <translation>ngược, tua lại, reverse, rewind</translation>
    </message>
    <message>
        <source>restart, beginning, start again, start over</source>
        <translation>khởi động lại, ban đầu, bắt đầu lại, restart, beginning, start again, start over</translation>
    </message>
    <message>
        <source>goto, jump, skip, fast forward</source>
        <translation>đi tới, nhảy, bỏ qua, tua nhanh, goto, jump, skip, fast forward</translation>
    </message>
    <message>
        <source>set generation, starting pattern</source>
        <translation>đặt thế hệ, mẫu khởi đầu, set generation, starting pattern</translation>
    </message>
    <message>
        <source>speed, speed up, fast, quick, accelerate, hyperspeed</source>
        <translation>tốc độ, tăng tốc, nhanh, siêu tốc, speed, speed up, fast, quick, accelerate, hyperspeed</translation>
    </message>
    <message>
        <source>speed, slow down, slow, delay</source>
        <translation>tốc độ, giảm tốc, chậm, độ trễ, speed, slow down, slow, delay</translation>
    </message>
    <message>
        <source>speed, step size, set the step, base step, exponent, fps, rate</source>
        <translation>tốc độ, cỡ bước, số mũ, speed, step size, set the step, base step, exponent, fps, rate</translation>
    </message>
    <message>
        <source>LifeViewer, script, camera, continue, follow</source>
        <translation>LifeViewer, tập lệnh, máy quay, tiếp tục, đi theo</translation>
    </message>
    <message>
        <source>replay, watch, post</source>
        <translation>phát lại, xem, bài viết</translation>
    </message>
    <message>
        <source>POI</source>
        <translation>POI</translation>
    </message>
    <message>
        <source>keyframe, camera, caption, subtitle, make a show, story</source>
        <translation>khung hình chính, máy quay, phụ đề, lời thoại, tạo màn diễn, câu chuyện</translation>
    </message>
    <message>
        <source>caption, annotate, text, arrow, outline</source>
        <translation>phụ đề, chú thích, văn bản, mũi tên, đường viền</translation>
    </message>
    <message>
        <source>state colours, state colors, layer colors</source>
        <translation>màu trạng thái, state colours, state colors, layer colors</translation>
    </message>
    <message>
        <source>help, guide, tutorial, how to</source>
        <translation>trợ giúp, hướng dẫn, bài học, cách làm</translation>
    </message>
    <message>
        <source>documentation, reference, teachers</source>
        <translation>tài liệu, tra cứu, giáo viên</translation>
    </message>
    <message>
        <source>apgsearch, Catagolue, discover, soup</source>
        <translation>khám phá, súp, apgsearch, Catagolue, discover, soup</translation>
    </message>
    <message>
        <source>draw, pen, paint, brush, add cells, edit</source>
        <translation>vẽ, bút, tô, cọ, thêm ô, sửa, draw, pen, paint, brush, add cells, edit</translation>
    </message>
    <message>
        <source>erase, rubber, rub out, remove, kill</source>
        <translation>tẩy, gôm, xóa, erase, rubber, rub out, remove, kill</translation>
    </message>
    <message>
        <source>box, square</source>
        <translation>hộp, hình vuông, box, square</translation>
    </message>
    <message>
        <source>circle, oval</source>
        <translation>hình tròn, bầu dục, circle, oval</translation>
    </message>
    <message>
        <source>bucket, flood fill, paint</source>
        <translation>xô sơn, đổ màu, tô, bucket, flood fill, paint</translation>
    </message>
    <message>
        <source>pick, pipette, dropper</source>
        <translation>lấy màu, ống hút, pick, pipette, dropper</translation>
    </message>
    <message>
        <source>marquee, selection</source>
        <translation>khung chọn, vùng chọn, marquee, selection</translation>
    </message>
    <message>
        <source>freehand</source>
        <translation>chọn tự do, freehand</translation>
    </message>
    <message>
        <source>move, hand, scroll, drag</source>
        <translation>di chuyển, bàn tay, cuộn, kéo, move, hand, scroll, drag</translation>
    </message>
    <message>
        <source>measure, distance</source>
        <translation>đo, khoảng cách, measure, distance</translation>
    </message>
    <message>
        <source>text, write, letters, words, font</source>
        <translation>chữ, viết, văn bản, phông chữ, text, write, letters, words, font</translation>
    </message>
    <message>
        <source>brush size, thicker</source>
        <translation>cỡ cọ, dày hơn, brush size, thicker</translation>
    </message>
    <message>
        <source>brush size, thinner</source>
        <translation>cỡ cọ, mảnh hơn, brush size, thinner</translation>
    </message>
    <message>
        <source>palette, state, drawing colour, drawing color</source>
        <translation>bảng màu, trạng thái, màu vẽ, palette, state, drawing colour, drawing color</translation>
    </message>
    <message>
        <source>symmetry, mandala</source>
        <translation>đối xứng, vạn hoa, symmetry, mandala</translation>
    </message>
    <message>
        <source>rules, set rule, torus, wrap, wrap around, edges, borders, bounded, topology, grid size, board size, hexagonal, HighLife, WireWorld, Brian&apos;s Brain, Langton&apos;s ant, Generations, neighbourhood, neighborhood, B3/S23</source>
        <translation>quy tắc, đặt luật, hình xuyến, nối vòng, mép, biên, cỡ lưới, lục giác, kiến Langton, lân cận, rules, set rule, torus, wrap, wrap around, edges, borders, bounded, topology, grid size, board size, hexagonal, HighLife, WireWorld, Brian&apos;s Brain, Langton&apos;s ant, Generations, neighbourhood, neighborhood, B3/S23</translation>
    </message>
    <message>
        <source>LifeHistory, LifeSuper, envelope</source>
        <translation>lịch sử, vết, LifeHistory, LifeSuper, envelope</translation>
    </message>
    <message>
        <source>trombone, slide, adjust, reflectors</source>
        <translation>kèn trombone, trượt, điều chỉnh, gương phản xạ</translation>
    </message>
    <message>
        <source>weld, stabilise, stabilize, complete, still life, merge eaters</source>
        <translation>hàn, làm ổn định, hoàn thiện, tĩnh vật, ghép bộ nuốt</translation>
    </message>
    <message>
        <source>predecessor, ancestor, Garden of Eden, reverse, back in time</source>
        <translation>tiền thân, tổ tiên, Vườn Địa Đàng, đảo ngược, ngược thời gian</translation>
    </message>
    <message>
        <source>lifesrc, Logic Life Search, period, stator</source>
        <translation>lifesrc, Logic Life Search, chu kỳ, phần tĩnh</translation>
    </message>
    <message>
        <source>CatForce, LightCone, conduit, Herschel, perturb</source>
        <translation>CatForce, LightCone, ống dẫn, Herschel, xúc tác</translation>
    </message>
    <message>
        <source>my catalysts, own catalyst</source>
        <translation>vật xúc tác của tôi, vật xúc tác riêng</translation>
    </message>
    <message>
        <source>ship search, lifesrc, Logic Life Search, velocity</source>
        <translation>tìm tàu, lifesrc, Logic Life Search, vận tốc</translation>
    </message>
    <message>
        <source>crash, collide, synthesis, reaction</source>
        <translation>va chạm, đâm, tổng hợp, phản ứng, crash, collide, synthesis, reaction</translation>
    </message>
    <message>
        <source>period, what is this, oscar, name, analyse, analyze, velocity, apgcode</source>
        <translation>chu kỳ, đây là gì, tên, phân tích, vận tốc, period, what is this, oscar, name, analyse, analyze, velocity, apgcode</translation>
    </message>
    <message>
        <source>count, objects, statistics, tally</source>
        <translation>đếm, vật thể, thống kê, count, objects, statistics, tally</translation>
    </message>
    <message>
        <source>chart, plot, population, statistics, pop-plot</source>
        <translation>biểu đồ, dân số, thống kê, chart, plot, population, statistics, pop-plot</translation>
    </message>
    <message>
        <source>spreadsheet, Excel, data, table</source>
        <translation>bảng tính, dữ liệu, bảng, spreadsheet, Excel, data, table</translation>
    </message>
    <message>
        <source>Python, Lua, macro, plugin</source>
        <translation>tập lệnh, tiện ích, Python, Lua, macro, plugin</translation>
    </message>
    <message>
        <source>terminal, REPL, command line, code</source>
        <translation>dòng lệnh, mã, terminal, REPL, command line, code</translation>
    </message>
    <message>
        <source>tutorial, lesson, explain, teach, why, how it works, rules of Life, neighbours, neighbors</source>
        <translation>hướng dẫn, bài học, giải thích, dạy, vì sao, luật, láng giềng, tutorial, lesson, explain, teach, why, how it works, rules of Life, neighbours, neighbors</translation>
    </message>
    <message>
        <source>shortcuts, hotkeys, keys, keyboard, cheat sheet</source>
        <translation>phím tắt, phím, bàn phím, shortcuts, hotkeys, keys, keyboard, cheat sheet</translation>
    </message>
    <message>
        <source>version, credits, licence, license</source>
        <translation>phiên bản, ghi công, giấy phép, version, credits, licence, license</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Open patterns</source>
        <translation>Các mẫu đang mở</translation>
    </message>
    <message>
        <source>All open patterns</source>
        <translation>Mọi mẫu đang mở</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Đóng thẻ</translation>
    </message>
    <message>
        <source>The tabs with unsaved edits stay open.</source>
        <translation>Các thẻ có chỉnh sửa chưa lưu vẫn được để mở.</translation>
    </message>
    <message>
        <source>Copy the file&apos;s path</source>
        <translation>Sao chép đường dẫn tệp</translation>
    </message>
    <message>
        <source>Show the file&apos;s folder</source>
        <translation>Mở thư mục chứa tệp</translation>
    </message>
    <message>
        <source>Close the other tabs</source>
        <translation>Đóng các thẻ khác</translation>
    </message>
    <message>
        <source>Show beside the current tab</source>
        <translation>Hiện cạnh thẻ hiện tại</translation>
    </message>
    <message>
        <source>Show how it differs from the current tab</source>
        <translation>Hiện điểm khác với thẻ hiện tại</translation>
    </message>
    <message>
        <source>Keep this tab</source>
        <translation>Giữ thẻ này</translation>
    </message>
    <message>
        <source>Keep this tab. Otherwise the next pattern from the library takes its place.</source>
        <translation>Giữ thẻ này. Nếu không, mẫu tiếp theo từ thư viện sẽ thế chỗ nó.</translation>
    </message>
</context>
<context>
    <name>Tiling</name>
    <message>
        <source>Repeat in rows and columns</source>
        <translation>Lặp theo hàng và cột</translation>
    </message>
    <message>
        <source>Copies across</source>
        <translation>Số bản theo chiều ngang</translation>
    </message>
    <message>
        <source>Copies down</source>
        <translation>Số bản theo chiều dọc</translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation>Khoảng cách ngang</translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation>Khoảng cách dọc</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Cỡ cọ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Tô kín</translation>
    </message>
    <message>
        <source>Ctrl+click moves the centre of the symmetry.</source>
        <translation>Ctrl+nhấp để dời tâm đối xứng.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Đối xứng</translation>
    </message>
    <message>
        <source>That area is not enclosed within {count} cells. Close it, or select an area to fill.</source>
        <translation>Vùng đó không khép kín trong phạm vi {count} ô. Hãy khép nó lại, hoặc chọn một vùng để tô.</translation>
    </message>
    <message>
        <source>Zoom in to draw. From this far, dragging moves the view.</source>
        <translation>Hãy phóng to để vẽ. Ở khoảng cách này, kéo sẽ dời khung nhìn.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Tô</translation>
    </message>
    <message>
        <source>Click an enclosed area to fill it. Click live cells to erase all that are joined.</source>
        <translation>Nhấp vào vùng khép kín để tô. Nhấp vào ô sống để tẩy mọi ô nối liền với nó.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Ống hút màu</translation>
    </message>
    <message>
        <source>Click a cell to draw with its colour from now on.</source>
        <translation>Nhấp vào một ô để từ giờ vẽ bằng màu của nó.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Dời khung nhìn</translation>
    </message>
    <message>
        <source>Drag to move the view. The wheel zooms.</source>
        <translation>Kéo để dời khung nhìn. Con lăn để thu phóng.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Bút chì</translation>
    </message>
    <message>
        <source>Drag to draw. Start on a live cell, or use the right button, to erase.</source>
        <translation>Kéo để vẽ. Bắt đầu từ ô sống, hoặc dùng nút phải, để tẩy.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Cục tẩy</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Kéo để tẩy.</translation>
    </message>
    <message>
        <source>Drag to select an area, or click an object.</source>
        <translation>Kéo để chọn một vùng, hoặc nhấp vào một vật thể.</translation>
    </message>
    <message>
        <source>Moved by {place}</source>
        <translation>Đã dời {place}</translation>
    </message>
    <message>
        <source>{width} by {height} at {place}. Drag to move, with Ctrl to copy.</source>
        <translation>{width} x {height} tại {place}. Kéo để dời, giữ Ctrl để sao chép.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Chọn</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Chọn tự do</translation>
    </message>
    <message>
        <source>Drag to draw. Hold Shift for a straight line, square or circle. The right button erases.</source>
        <translation>Kéo để vẽ. Giữ Shift để có đường thẳng, hình vuông hoặc hình tròn. Nút chuột phải để xóa.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Đường thẳng</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Hình chữ nhật</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Hình elip</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Bảng màu</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Thước</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>In this rule odd and even generations differ, so a part moves by two at a time.</source>
        <translation>Trong luật này thế hệ lẻ và thế hệ chẵn khác nhau, nên linh kiện dời hai bước mỗi lần.</translation>
    </message>
    <message>
        <source>In this rule, a pattern may behave differently once it is turned or flipped.</source>
        <translation>Trong luật này, một mẫu có thể chạy khác đi sau khi bị xoay hoặc lật.</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Bước trước</translation>
    </message>
    <message>
        <source>Go on with the tour</source>
        <translation>Tiếp tục tham quan</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Kết thúc tham quan</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Cut</source>
        <translation>Cắt</translation>
    </message>
    <message>
        <source>Random fill, {percent}% from seed {seed}</source>
        <translation>Điền ngẫu nhiên, {percent}% từ hạt giống {seed}</translation>
    </message>
    <message>
        <source>Repeat the selection</source>
        <translation>Lặp vùng chọn</translation>
    </message>
    <message>
        <source>Change rule</source>
        <translation>Đổi luật</translation>
    </message>
    <message>
        <source>Read the rule again</source>
        <translation>Đọc lại luật</translation>
    </message>
    <message>
        <source>Edit comments</source>
        <translation>Sửa ghi chú</translation>
    </message>
    <message>
        <source>Make this the start</source>
        <translation>Lấy đây làm ban đầu</translation>
    </message>
    <message>
        <source>Go to generation</source>
        <translation>Đến thế hệ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Về ban đầu</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Lùi một bước</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Chạy ngược</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Vẽ</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Tẩy</translation>
    </message>
    <message>
        <source>Copy the selection</source>
        <translation>Sao chép vùng chọn</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Dời</translation>
    </message>
    <message>
        <source>Aim the ship</source>
        <translation>Nhắm con tàu</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Tiến lên</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Lùi lại</translation>
    </message>
    <message>
        <source>Remove the ships that had passed</source>
        <translation>Xóa các tàu đã đi qua</translation>
    </message>
    <message>
        <source>Put this at the start</source>
        <translation>Đặt phần này vào ban đầu</translation>
    </message>
    <message>
        <source>Change caption</source>
        <translation>Đổi phụ đề</translation>
    </message>
    <message>
        <source>Move waypoint</source>
        <translation>Dời điểm mốc</translation>
    </message>
    <message>
        <source>Remove waypoint</source>
        <translation>Xóa điểm mốc</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>Thêm điểm mốc</translation>
    </message>
    <message>
        <source>Set the period</source>
        <translation>Đặt chu kỳ</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>Dán tại chỗ cũ</translation>
    </message>
    <message>
        <source>Paste at an offset</source>
        <translation>Dán lệch một đoạn</translation>
    </message>
    <message>
        <source>Paste to the selection</source>
        <translation>Dán vào vùng chọn</translation>
    </message>
    <message>
        <source>Place catalysts</source>
        <translation>Đặt vật xúc tác</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Bill Gosper&apos;s gun, from 1970, fires a glider every 30 generations.</source>
        <translation>Khẩu súng của Bill Gosper, từ năm 1970, bắn ra một tàu lượn sau mỗi 30 thế hệ.</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>Súng bắn tàu lượn</translation>
    </message>
    <message>
        <source>This is a glider gun. Press Enter to watch it fire, or drag to draw.</source>
        <translation>Đây là súng bắn tàu lượn. Nhấn Enter để xem nó bắn, hoặc kéo để vẽ.</translation>
    </message>
</context>
</TS>

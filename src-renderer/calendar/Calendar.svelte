<div class="toolbar"><h1>Calendar</h1></div>

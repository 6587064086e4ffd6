<div class="toolbar"><h1>Cards</h1></div>

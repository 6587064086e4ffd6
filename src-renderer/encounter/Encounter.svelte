<div class="toolbar"><h1>Encounter</h1></div>

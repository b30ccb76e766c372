<p>Volejte na 601 123 465.</p>

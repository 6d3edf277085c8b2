# The negations of the languages that bots speak most. Model-written.
negations: >
  niet geen nooit nicht kein keine keinen nie niemals ne pas jamais aucun aucune no não nao nunca nada non mai nessun
  inte ikke ei nu değil tidak bukan не нет ні sin sem sans ohne zonder senza

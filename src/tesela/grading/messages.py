"""All that the checker says, in each language."""

import os

from tesela.text.languages import LANGUAGES

SPANISH = {
    "warm-up": "Calentamiento",
    "work": "Práctica",
    "challenge": "Reto",
    "passed": "superado",
    "failed": "por corregir",
    "not attempted": "sin empezar",
    "not graded": "sin comprobar",
    "gap": "Escribe aquí tu código",
    "header": "# {title} (el enunciado está en la lección {lesson})\n"
    "# Compruébalo con: {command}\n",
    "hint": "Pista {number}",
    "point": "1 punto",
    "points": "{points} puntos",
    "success": "¡Correcto! Tu código supera todas las comprobaciones.",
    "untouched": "Aún no has empezado este ejercicio. Cambia los «...» por tu código.",
    "untouched cell": "Cuando quieras, completa la celda anterior, ejecútala y "
    "vuelve a ejecutar esta.",
    "input": "Entrada:  {text}",
    "expected": "Esperado: {text}",
    "got": "Obtenido: {text}",
    "difference": "La primera diferencia está en {place}: {got} en vez de {expected}.",
    "exception": "un error de tipo {name}",
    "line": "Mira la línea {line} de tu código:",
    "syntax": "Python no entiende la línea {line} de tu código:",
    "syntax question": "¿Falta un paréntesis, una comilla o los dos puntos, ahí o "
    "justo antes? ¿Está bien la sangría?",
    "missing": "No encuentro «{name}» en tu código. ¿Conserva el nombre que tenía en "
    "el código de partida? En un cuaderno, ¿has ejecutado su celda?",
    "none": "Tu función no devuelve nada. ¿Falta un «return»?",
    "printed": "Tu función imprime, pero no devuelve nada. ¿Has escrito «print» "
    "donde va «return»?",
    "mutated": "Tu función ha modificado sus argumentos. Han quedado así: {text}\n"
    "¿Puedes trabajar con una copia y dejar el original como estaba?",
    "timeout": "He detenido tu código: seguía en marcha tras {seconds} s. ¿Hay un "
    "bucle que no acaba nunca? ¿Avanza en todas las vueltas?",
    "exit": "Tu código ha cerrado Python antes de terminar. ¿Llama a «exit»? Para "
    "salir de una función, usa «return».",
    "crash": "Python se ha cerrado de golpe al ejecutar tu código. ¿Hay una lista que "
    "crece sin fin, o una función que se llama a sí misma sin parar?",
    "keyboard": "Tu código llama a «input», pero aquí nadie puede responder. ¿Puedes "
    "usar los argumentos de la función?",
    "unusable": "No he podido terminar la comprobación ({error}). ¿Tiene tu resultado "
    "la forma que pide el enunciado?",
    "package": "Para comprobar este ejercicio hace falta «{package}». Instálalo con: "
    "python -m pip install {package}",
    "older python": "Este código da un error con Python {here}, y puede que solo sea "
    "porque usa algo más reciente: la web del curso tiene Python {page}. Instala "
    "Python {page} (basta con que funcione el comando «python{page}») y vuelve a "
    "corregirlo.",
    "no module": "No encuentro el módulo «{name}». Revisa cómo se escribe. Si es un "
    "archivo tuyo, ponlo junto al ejercicio; si es un paquete, tiene que estar "
    "instalado allí donde se corrige.",
    "no module in page": "El módulo «{name}» no está disponible en esta página. Revisa "
    "cómo se escribe. Aquí tienes «tesela» y la biblioteca estándar de Python («re», "
    "«unicodedata», «collections», «math»…), y no hace falta nada más. Para usar "
    "otros paquetes, trabaja en el cuaderno de la lección.",
    "corpus": "No he podido obtener los datos de este ejercicio. ¿Tienes conexión? "
    "({error})",
    "not text": "El archivo {file} no es texto en UTF-8. Vuelve a guardarlo con esa "
    "codificación.",
    "unreadable": "No puedo abrir el archivo {file}. ¿Tienes permiso para leerlo?",
    "too large": "El archivo {file} ocupa más de 1 MB. ¿Seguro que solo tiene código?",
    "cut": "[… el resto de la salida no se muestra]",
    "no course": "No encuentro la carpeta «exercises». Entra en la carpeta del curso, "
    "o crea una con: tesela init curso",
    "unknown": "No hay ningún ejercicio ni lección «{name}».",
    "broken": "Los archivos del curso están dañados: {error}",
    "total": "Puntos: {earned} de {points}. Superados: {passed}. Por corregir: "
    "{failed}. Sin empezar: {waiting}.",
    "total not graded": "Sin comprobar: {count}, así que la nota está incompleta.",
    "columns": "Ejercicio | Estado | Puntos | Archivo",
    "folder": "Carpeta corregida: {folder}",
    "course": "Con las comprobaciones de: {folder}",
    "no path": "No existe «{path}», así que no he corregido nada.",
    "no work": "No encuentro nada que corregir en {path}.",
    "several": "Esas rutas son de entregas distintas. Corrígelas de una en una.",
    "apart": "No he corregido {file}: puede ser otra entrega. Para corregirla, añade "
    "su ruta a «tesela check».",
    "unrecognised": "No he corregido {file}: no lo reconozco como un ejercicio. Si lo "
    "es, guárdalo con el nombre del ejercicio y la extensión «.py».",
    "damaged": "No he podido leer {file}: está dañado, o no es lo que dice su nombre. "
    "Vuelve a guardarlo o a descargarlo.",
    "partly damaged": "Parte de lo guardado en {file} está dañado, y no lo he "
    "corregido.",
    "newer": "{file} es de una versión más reciente del curso. Actualiza «tesela».",
    "too large to open": "No abro {file}: pasa de 100 MB o de 10 000 archivos.",
    "also tried": "Tampoco supera las comprobaciones lo que hay en: {files}",
    "other cell": "Además, ha fallado una celda de la que depende tu respuesta.",
    "slow cell": "Tardaba demasiado, y la he detenido.",
    "MemoryError": "Tu código pide demasiada memoria. ¿Hay una lista o un texto que "
    "crece sin fin?",
    "NameError": "Python no conoce ese nombre: revisa cómo se escribe y si lo has "
    "definido antes.",
    "IndexError": "Esa posición no existe: la última es la longitud menos uno.",
    "KeyError": "Esa clave no está en el diccionario.",
    "TypeError": "Algún valor no es del tipo que necesita esa operación, o no cuadra "
    "el número de argumentos.",
    "AttributeError": "Ese valor no tiene el método o el atributo que le pides.",
    "ZeroDivisionError": "Hay una división entre cero.",
    "RecursionError": "Una función se llama a sí misma sin parar.",
}

CATALAN = {
    "warm-up": "Escalfament",
    "work": "Pràctica",
    "challenge": "Repte",
    "passed": "superat",
    "failed": "per corregir",
    "not attempted": "per començar",
    "not graded": "sense comprovar",
    "gap": "Escriu aquí el teu codi",
    "header": "# {title} (l'enunciat és a la lliçó {lesson})\n"
    "# Comprova'l amb: {command}\n",
    "hint": "Pista {number}",
    "point": "1 punt",
    "points": "{points} punts",
    "success": "Molt bé! El teu codi supera totes les comprovacions.",
    "untouched": "Encara no has començat aquest exercici. Canvia els «...» pel teu "
    "codi.",
    "untouched cell": "Quan vulguis, completa la cel·la anterior, executa-la i torna "
    "a executar aquesta.",
    "input": "Entrada:  {text}",
    "expected": "Esperat:  {text}",
    "got": "Obtingut: {text}",
    "difference": "La primera diferència és a {place}: {got} en lloc de {expected}.",
    "exception": "un error de tipus {name}",
    "line": "Mira la línia {line} del teu codi:",
    "syntax": "Python no entén la línia {line} del teu codi:",
    "syntax question": "Hi falta un parèntesi, una cometa o els dos punts, aquí o "
    "just abans? El sagnat és correcte?",
    "missing": "No trobo «{name}» al teu codi. Conserva el nom que tenia al codi de "
    "partida? Si ets en un quadern, n'has executat la cel·la?",
    "none": "La teva funció no retorna res. Hi falta un «return»?",
    "printed": "La teva funció imprimeix, però no retorna res. Has escrit «print» on "
    "hi va «return»?",
    "mutated": "La teva funció ha modificat els arguments. Han quedat així: {text}\n"
    "Pots treballar amb una còpia i deixar l'original tal com era?",
    "timeout": "He aturat el teu codi: al cap de {seconds} s encara s'executava. Hi "
    "ha cap bucle que no s'acabi mai? Avança a cada volta?",
    "exit": "El teu codi ha tancat Python abans d'acabar. Crida «exit»? Per sortir "
    "d'una funció, fes servir «return».",
    "crash": "Python s'ha tancat de cop en executar el teu codi. Hi ha cap llista que "
    "creixi sense fi, o cap funció que es cridi a si mateixa sense parar?",
    "keyboard": "El teu codi crida «input», però aquí no pot respondre ningú. Pots "
    "fer servir els arguments de la funció?",
    "unusable": "No he pogut acabar la comprovació ({error}). El teu resultat té la "
    "forma que demana l'enunciat?",
    "package": "Per comprovar aquest exercici cal «{package}». Instal·la'l amb: "
    "python -m pip install {package}",
    "older python": "Aquest codi dona un error amb Python {here}, i potser només és "
    "perquè fa servir alguna cosa més recent: el web del curs té Python {page}. "
    "Instal·la Python {page} (n'hi ha prou que funcioni l'ordre «python{page}») i "
    "torna'l a corregir.",
    "no module": "No trobo el mòdul «{name}». Revisa com s'escriu. Si és un fitxer "
    "teu, posa'l al costat de l'exercici; si és un paquet, ha d'estar instal·lat allà "
    "on es corregeix.",
    "no module in page": "El mòdul «{name}» no està disponible en aquesta pàgina. "
    "Revisa com s'escriu. Aquí tens «tesela» i la biblioteca estàndard de Python "
    "(«re», «unicodedata», «collections», «math»…), i no cal res més. Per fer servir "
    "altres paquets, treballa al quadern de la lliçó.",
    "corpus": "No he pogut obtenir les dades d'aquest exercici. Tens connexió? "
    "({error})",
    "not text": "El fitxer {file} no és text en UTF-8. Torna'l a desar amb aquesta "
    "codificació.",
    "unreadable": "No puc obrir el fitxer {file}. Tens permís per llegir-lo?",
    "too large": "El fitxer {file} ocupa més d'1 MB. Segur que només hi ha codi?",
    "cut": "[… la resta de la sortida no es mostra]",
    "no course": "No trobo la carpeta «exercises». Entra a la carpeta del curs, o "
    "crea'n una amb: tesela init curs",
    "unknown": "No hi ha cap exercici ni cap lliçó «{name}».",
    "broken": "Els fitxers del curs estan malmesos: {error}",
    "total": "Punts: {earned} de {points}. Superats: {passed}. Per corregir: "
    "{failed}. Per començar: {waiting}.",
    "total not graded": "Sense comprovar: {count}; per tant, la nota és incompleta.",
    "columns": "Exercici | Estat | Punts | Fitxer",
    "folder": "Carpeta corregida: {folder}",
    "course": "Amb les comprovacions de: {folder}",
    "no path": "«{path}» no existeix; per tant, no he corregit res.",
    "no work": "No trobo res per corregir a {path}.",
    "several": "Aquests camins són de lliuraments diferents. Corregeix-los d'un en un.",
    "apart": "No he corregit {file}: pot ser un altre lliurament. Per corregir-lo, "
    "afegeix-ne el camí a «tesela check».",
    "unrecognised": "No he corregit {file}: no el reconec com a exercici. Si ho és, "
    "desa'l amb el nom de l'exercici i l'extensió «.py».",
    "damaged": "No he pogut llegir {file}: està malmès, o no és el que diu el nom. "
    "Torna'l a desar o a baixar.",
    "partly damaged": "Una part del que hi ha desat a {file} està malmesa, i no l'he "
    "corregida.",
    "newer": "{file} és d'una versió més recent del curs. Actualitza «tesela».",
    "too large to open": "No obro {file}: passa de 100 MB o de 10.000 fitxers.",
    "also tried": "Tampoc no supera les comprovacions el que hi ha a: {files}",
    "other cell": "A més, ha fallat una cel·la de la qual depèn la teva resposta.",
    "slow cell": "Trigava massa, i l'he aturada.",
    "MemoryError": "El teu codi demana massa memòria. Hi ha cap llista o cap text que "
    "creixi sense fi?",
    "NameError": "Python no coneix aquest nom: revisa com s'escriu i si l'has definit "
    "abans.",
    "IndexError": "Aquesta posició no existeix: l'última és la longitud menys u.",
    "KeyError": "Aquesta clau no és al diccionari.",
    "TypeError": "Algun valor no és del tipus que necessita l'operació, o el nombre "
    "d'arguments no quadra.",
    "AttributeError": "Aquest valor no té el mètode o l'atribut que li demanes.",
    "ZeroDivisionError": "Hi ha una divisió per zero.",
    "RecursionError": "Una funció es crida a si mateixa sense parar.",
}

MESSAGES = {"es": SPANISH, "ca": CATALAN}


def say(key: str, lang: str, **values: object) -> str:
    """A message with its blanks filled.

    >>> say("points", "ca", points=3)
    '3 punts'
    """
    return MESSAGES[lang][key].format(**values)


def default_language() -> str:
    """The language that TESELA_LANG or else the system asks for; Spanish otherwise."""
    import locale  # The page says its language, so the browser never needs this.

    settings = ("TESELA_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    names = filter(None, map(os.environ.get, settings))
    name = next(names, None) or locale.setlocale(locale.LC_CTYPE)
    # Unix says "ca_ES.UTF-8", and Windows "Catalan_Spain.1252".
    code = locale.normalize(name.split("_")[0].split(":")[0])[:2]
    return code if code in LANGUAGES else "es"
